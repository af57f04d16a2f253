/** A queue in a ring: `shift` takes constant time at any length, which an array's does not. */
export class Fifo<Item> {
  length = 0;
  /** Its length is a power of 2, so that a mask wraps an index round. */
  private ring = Array.from<Item>({ length: 2 });
  private head = 0;

  /** `index` counts from the oldest item, and must be under `length`. */
  at(index: number): Item {
    return this.ring[(this.head + index) & (this.ring.length - 1)]!;
  }

  push(item: Item): void {
    // Two copies end to end leave every item at its distance from the head.
    if (this.length === this.ring.length) this.ring = this.ring.concat(this.ring);
    this.ring[(this.head + this.length++) & (this.ring.length - 1)] = item;
  }

  /** The queue must not be empty. */
  shift(): Item {
    const item = this.ring[this.head]!;
    this.head = (this.head + 1) & (this.ring.length - 1);
    this.length--;
    return item;
  }
}
