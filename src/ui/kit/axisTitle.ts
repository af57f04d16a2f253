import { shownUnit } from '../../engine/format';
import { titleOf } from '../../engine/table';
import type { Column } from '../../engine/table';

/** The unit to show beside a column's title: none where that ends in it, as `p99_ttft_ms` does. */
export function unitBeside(column: Column): string {
  const [title, unit] = [titleOf(column), shownUnit(column.unit)];
  const endings = [`_${unit}`, `(${unit})`, unit.replace(/^\//, ' per ')];
  const isInTitle =
    title.toLowerCase() === unit ||
    endings.some((ending) => ending !== unit && title.endsWith(ending));
  return isInTitle ? '' : unit;
}

export function axisTitle(column: Column): string {
  const unit = unitBeside(column);
  return unit === '' ? titleOf(column) : `${titleOf(column)} (${unit})`;
}

/** For a tooltip: the key that flags, links and formulas take, and what the column holds. */
export function keyAndDescription({ name, description }: Column): string {
  return description ? `${name}: ${description}` : name;
}
