/** About how wide a text is, in widths of a digit. Measuring would force a layout in each step of a drag. */
export function digitWidths(text: string): number {
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  return Math.ceil(0.92 * text.length - 0.42 * count(/[ijlftr\s.,·]/g) + 0.25 * count(/[mwA-Z]/g));
}

/** At most `most` characters. Names tend to differ at their ends, so the middle goes. */
export function withoutMiddle(text: string, most: number): string {
  const characters = Array.from(text);
  if (characters.length <= most) return text;
  const tail = Math.floor((most - 1) / 2);
  return `${characters.slice(0, most - 1 - tail).join('')}…${characters.slice(-tail).join('')}`;
}
