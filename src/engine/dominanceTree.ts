/** Points on which lower is better: `ids[i]` has the `stride` numbers of `costs` from `i * stride`. */
export interface Points {
  readonly ids: Uint32Array;
  readonly costs: Float64Array;
  /** The axes in use. Zeros fill the rest of the stride. */
  readonly width: number;
  readonly stride: number;
}

/** So many axes are compared without a loop, which halves the time. No stride is shorter. */
export const LEAST_STRIDE = 4;

const LEAST_IN_BOX = 3;
const SPLIT_SAMPLES = 16;

/**
 * The ids of the points that no point dominates, in no particular order. It reorders `points`.
 *
 * The points are split on one axis after another, as in a k-d tree, down to sets of equal points.
 * Nothing above a split can dominate anything below it, so taking the lower side first meets every
 * dominator before its victims. Each point is then held only against the front found so far.
 */
export function undominated(points: Points): Uint32Array {
  const { ids, width } = points;
  const tree = new DominanceTree(points);
  const front = new Uint32Array(ids.length);
  let count = 0;

  /** Gives the number of the tree's roots that the part has added. */
  function visit(start: number, end: number, lastAxis: number): number {
    for (let turn = 1; turn <= width && end - start > 1; turn++) {
      const axis = (lastAxis + turn) % width;
      const middle = split(points, start, end, axis);
      if (middle === start) continue;
      const roots = visit(start, middle, axis) + visit(middle, end, axis);
      if (roots < LEAST_IN_BOX) return roots;
      tree.box(roots);
      return 1;
    }
    if (tree.covers(start)) return 0;
    tree.add(start);
    for (let i = start; i < end; i++) front[count++] = ids[i]!;
    return 1;
  }

  if (ids.length > 0) visit(0, ids.length, -1);
  return front.subarray(0, count);
}

/**
 * Points in nested boxes, kept as one list in which a box follows what it holds. An entry is the
 * best corner of its box, or the point itself. Unless that corner is as good as a point on every
 * axis, nothing in the box is, and a search jumps over it. That keeps the search short even when
 * every point is on the front.
 */
class DominanceTree {
  private readonly corners: Float64Array;
  /** For each entry, the last one before all that it holds. */
  private readonly jumps: Int32Array;
  private size = 0;

  constructor(private readonly points: Points) {
    const mostEntries = Math.ceil((points.ids.length * LEAST_IN_BOX) / (LEAST_IN_BOX - 1));
    this.corners = new Float64Array(mostEntries * points.stride);
    this.jumps = new Int32Array(mostEntries);
  }

  /** Whether a point in the tree is as good as this one on every axis. The nearest are tried first. */
  covers(point: number): boolean {
    const { corners, jumps } = this;
    const { costs, stride } = this.points;
    const own = point * stride;
    const a = costs[own]!;
    const b = costs[own + 1]!;
    const c = costs[own + 2]!;
    const d = costs[own + 3]!;
    for (let entry = this.size - 1; entry >= 0;) {
      const at = entry * stride;
      // Without branches, which would often be guessed wrong.
      let isAsGood =
        Number(corners[at]! <= a) &
        Number(corners[at + 1]! <= b) &
        Number(corners[at + 2]! <= c) &
        Number(corners[at + 3]! <= d);
      for (let axis = LEAST_STRIDE; axis < stride && isAsGood; axis++)
        isAsGood = Number(corners[at + axis]! <= costs[own + axis]!);
      if (isAsGood && jumps[entry] === entry - 1) return true;
      entry = isAsGood ? entry - 1 : jumps[entry]!;
    }
    return false;
  }

  add(point: number): void {
    const { costs, stride } = this.points;
    for (let axis = 0; axis < stride; axis++)
      this.corners[this.size * stride + axis] = costs[point * stride + axis]!;
    this.jumps[this.size] = this.size - 1;
    this.size++;
  }

  /** Puts the last few roots into a box. */
  box(rootCount: number): void {
    const { corners, jumps } = this;
    const { stride } = this.points;
    const box = this.size++;
    let root = box - 1;
    for (let taken = 0; taken < rootCount; taken++, root = jumps[root]!) {
      for (let axis = 0; axis < stride; axis++) {
        const cost = corners[root * stride + axis]!;
        if (taken === 0 || cost < corners[box * stride + axis]!)
          corners[box * stride + axis] = cost;
      }
    }
    jumps[box] = root;
  }
}

/** Where the higher points start, once the lower ones are before them. `start` if all are equal. */
function split(points: Points, start: number, end: number, axis: number): number {
  const limit = typicalCost(points, start, end, axis);
  const middle = partition(points, start, end, axis, limit, true);
  return middle < end ? middle : partition(points, start, end, axis, limit, false);
}

/** The mean of a few points, which rounding and overflow must not take outside their range. */
function typicalCost({ costs, stride }: Points, start: number, end: number, axis: number): number {
  const step = Math.ceil((end - start) / SPLIT_SAMPLES);
  let sum = 0;
  let lowest = Infinity;
  let highest = -Infinity;
  for (let i = start; i < end; i += step) {
    const cost = costs[i * stride + axis]!;
    sum += cost;
    lowest = Math.min(lowest, cost);
    highest = Math.max(highest, cost);
  }
  return Math.max(lowest, Math.min(highest, sum / Math.ceil((end - start) / step)));
}

/** Hoare's partition. */
function partition(
  points: Points,
  start: number,
  end: number,
  axis: number,
  limit: number,
  areTiesLow: boolean,
): number {
  const { costs, stride } = points;
  const isLow = (cost: number) => (areTiesLow ? cost <= limit : cost < limit);
  for (let left = start, right = end - 1; ; swap(points, left++, right--)) {
    while (left <= right && isLow(costs[left * stride + axis]!)) left++;
    while (left <= right && !isLow(costs[right * stride + axis]!)) right--;
    if (left > right) return left;
  }
}

function swap({ ids, costs, stride }: Points, a: number, b: number): void {
  const id = ids[a]!;
  ids[a] = ids[b]!;
  ids[b] = id;
  for (let axis = 0; axis < stride; axis++) {
    const cost = costs[a * stride + axis]!;
    costs[a * stride + axis] = costs[b * stride + axis]!;
    costs[b * stride + axis] = cost;
  }
}
