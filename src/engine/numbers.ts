/** Where the bounds cross, `max` wins. */
export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** The 15 digits that a double always keeps: 1.1 s is then exactly 1100 ms, as an inclusive budget needs. */
export function toSureDigits(value: number): number {
  const hasFewer = Math.abs(value) < 1e9 && Math.round(value * 1e6) / 1e6 === value;
  // Adding 0 makes 0 of -0.
  return hasFewer ? value + 0 : Number(value.toPrecision(15));
}
