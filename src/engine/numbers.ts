/** Where the bounds cross, `max` wins. */
export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** The 15 digits that a double always keeps: 1.1 s is then exactly 1100 ms, as an inclusive budget needs. */
export function toSureDigits(value: number): number {
  return Number(value.toPrecision(15));
}
