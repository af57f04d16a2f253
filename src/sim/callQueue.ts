/**
 * The calls that wait at a rank or are on their way to it, by time of arrival. A new call is nearly
 * always among the last, so a sorted list that is searched from the back is quicker than a heap.
 */
export class CallQueue {
  private times = new Float64Array(256);
  private seats = new Int32Array(256);
  /** The calls from `first` to `arrived` wait, and those from there to `end` are on their way. */
  private first = 0;
  private arrived = 0;
  private end = 0;

  /** Infinite when there is no call. */
  get firstMs(): number {
    return this.first < this.end ? this.times[this.first]! : Infinity;
  }

  /** Calls that arrive together keep the order in which they were added. */
  add(arrivesMs: number, seat: number): void {
    if (this.end === this.times.length) this.makeRoom();
    const { times, seats, arrived } = this;
    let at = this.end++;
    for (; at > arrived && times[at - 1]! > arrivesMs; at--) {
      times[at] = times[at - 1]!;
      seats[at] = seats[at - 1]!;
    }
    times[at] = arrivesMs;
    seats[at] = seat;
  }

  /** How many calls wait at this time, which must not go backwards. */
  waitingAt(timeMs: number): number {
    const { times, end } = this;
    let { arrived } = this;
    while (arrived < end && times[arrived]! <= timeMs) arrived++;
    this.arrived = arrived;
    return arrived - this.first;
  }

  /** Removes the call that has waited longest, and gives its robot's seat. */
  take(): number {
    return this.seats[this.first++]!;
  }

  /** Moves the calls to the front, of longer lists if they would fill more than a quarter. */
  private makeRoom(): void {
    const { times, seats, first, end } = this;
    if (4 * (end - first) > end) {
      this.times = new Float64Array(2 * end);
      this.seats = new Int32Array(2 * end);
    }
    this.times.set(times.subarray(first));
    this.seats.set(seats.subarray(first));
    this.first = 0;
    this.arrived -= first;
    this.end -= first;
  }
}
