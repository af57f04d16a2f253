import { sum } from 'd3-array';
import { staggerOf } from './roundTrips';

/** The calls of a run. */
export class CallLog {
  /** Those that were served. */
  count = 0;
  /** Those that a newer call replaced while they waited. */
  dropped = 0;
  bytesSent = 0;
  totalMs = 0;
  private latencies = new Float64Array(1024);

  add(latencyMs: number, bytes: number): void {
    if (this.count === this.latencies.length) this.grow();
    this.latencies[this.count++] = latencyMs;
    this.totalMs += latencyMs;
    this.bytesSent += bytes;
  }

  drop(bytes: number): void {
    this.dropped++;
    this.bytesSent += bytes;
  }

  /** How many of the calls from number `from` on took longer than `limitMs`. */
  countOver(limitMs: number, from: number): number {
    let over = 0;
    for (let i = from; i < this.count; i++) over += Number(this.latencies[i]! > limitMs);
    return over;
  }

  percentileMs(percent: number): number {
    return percentileOf(this.latencies.subarray(0, this.count), percent);
  }

  static percentileMs(logs: readonly CallLog[], percent: number): number {
    const all = new Float64Array(sum(logs, ({ count }) => count));
    let at = 0;
    for (const { latencies, count } of logs) {
      all.set(latencies.subarray(0, count), at);
      at += count;
    }
    return percentileOf(all, percent);
  }

  private grow(): void {
    const grown = new Float64Array(2 * this.count);
    grown.set(this.latencies);
    this.latencies = grown;
  }
}

/** By nearest rank, so always the latency of a real call. NaN when there was none. */
function percentileOf(latencies: Float64Array, percent: number): number {
  if (latencies.length === 0) return NaN;
  return nthSmallest(latencies, Math.ceil((percent * latencies.length) / 100) - 1);
}

/** Hoare's selection, which reorders `values`. With d3's comparator it took a third of a run. */
function nthSmallest(values: Float64Array, n: number): number {
  for (let low = 0, high = values.length - 1; low < high;) {
    // A scattered pivot, since latencies rise and fall in order.
    const pivot = values[low + Math.floor(staggerOf(low + high) * (high - low))]!;
    let [left, right] = [low, high];
    while (left <= right) {
      while (values[left]! < pivot) left++;
      while (values[right]! > pivot) right--;
      if (left > right) break;
      const swapped = values[left]!;
      values[left++] = values[right]!;
      values[right--] = swapped;
    }
    if (right < n) low = left;
    if (left > n) high = right;
  }
  return values[n]!;
}
