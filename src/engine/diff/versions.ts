import type { Column } from '../table';

/** What says when and where a config was measured, and not which config it is. */

export function namesVersion({ role }: Column): boolean {
  return role === 'version';
}

/** A date has the same mark twice, unlike the lengths in `2048_1024`. */
export const TIMESTAMP =
  /(?<!\d)20\d\d([-_/]?)[01]\d\1[0-3]\d([T_ -]\d\d[-_:]?\d\d([-_:]?\d\d)?Z?)?(?!\d)/g;

export function undated(text: string): string {
  return text.replace(TIMESTAMP, '');
}
