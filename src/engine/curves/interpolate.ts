import { clamp } from '../numbers';

/** Steffen's monotone cubic, with its parabolic ends, on log axes. */

/**
 * The value at any load from `loads[at]` to `loads[at + 1]`, which are positive and ascending. It
 * passes through both points and is monotone between them, so it never leaves their range. It is
 * NaN throughout if either is no measurement. Only these two and the next point on each side
 * count; if one of them is zero or negative, the values' axis is linear.
 */
export function interpolate(
  loads: readonly number[],
  values: readonly number[],
  at: number,
): (load: number) => number {
  const [from, to] = [values[at]!, values[at + 1]!];
  if (!Number.isFinite(from) || !Number.isFinite(to)) return () => NaN;
  if (from === to) return () => from;

  const [hasBefore, hasAfter] = [Number.isFinite(values[at - 1]), Number.isFinite(values[at + 2])];
  const isLog = !values.slice(Math.max(0, at - 1), at + 3).some((value) => value <= 0);
  const stepAt = (start: number): Step => {
    const [first, second] = [values[start]!, values[start + 1]!];
    const width = Math.log(loads[start + 1]! / loads[start]!);
    return { width, slope: (isLog ? Math.log(second / first) : second - first) / width };
  };
  const own = stepAt(at);
  const [before, after] = [hasBefore ? stepAt(at - 1) : null, hasAfter ? stepAt(at + 1) : null];
  const [leaving, arriving] = [slopeAt(own, before, after), slopeAt(own, after, before)];

  return (load) => {
    if (load <= loads[at]!) return from;
    if (load >= loads[at + 1]!) return to;
    const run = Math.log(load / loads[at]!);
    const t = run / own.width;
    const bend = 3 * own.slope - 2 * leaving - arriving + t * (leaving + arriving - 2 * own.slope);
    const rise = run * (leaving + t * bend);
    const value = isLog ? from * Math.exp(rise) : from + rise;
    // Rounding alone could carry it past an end.
    return clamp(value, Math.min(from, to), Math.max(from, to));
  };
}

/** From one point to the next. */
interface Step {
  readonly width: number;
  readonly slope: number;
}

/** The slope at the end of `own` where it meets `next`, or where the curve ends if that is null. */
function slopeAt(own: Step, next: Step | null, opposite: Step | null): number {
  const other = next ?? opposite;
  if (!other) return own.slope;
  const pull = ((other.slope - own.slope) * own.width) / (own.width + other.width);
  const parabola = own.slope + (next ? pull : -pull);
  if ((next?.slope ?? parabola) * own.slope <= 0) return 0;
  const gentlest = Math.min(Math.abs(own.slope), Math.abs((next ?? own).slope));
  return Math.sign(own.slope) * Math.min(Math.abs(parabola), 2 * gentlest);
}
