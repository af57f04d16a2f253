/** The items that `room` holds, taken by rank but kept in their order. The first always stays. */
export function thoseThatFit<Item extends { readonly rank: number }>(
  items: readonly Item[],
  room: number,
  widthOf: (item: Item) => number,
): Item[] {
  let used = 0;
  const kept = items
    .toSorted((a, b) => a.rank - b.rank)
    .filter((item, at) => (used += widthOf(item)) <= room || at === 0);
  return items.filter((item) => kept.includes(item));
}
