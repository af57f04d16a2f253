import { range } from 'd3-array';
import { memoizeText } from '../../engine/memoize';
import { Cells } from './cells/Cells';
import { listed } from './phrases';
import { REMOVED, secretTestFor, withoutSecretsInText } from './secretText';
import { withWarnings } from './sheet';
import type { Sheet } from './sheet';

const headingOf = memoizeText((written) => {
  const name = withoutSecretsInText(written);
  // As in `env.0.name` and `env.0.value`, where each row says what its value is.
  return { name, isSecret: secretTestFor(name), isValue: /val(ue)?$/i.test(name) };
});

/**
 * Tools save their whole configuration beside their results, and a table travels on in links and
 * exported pages. So a column of secrets is dropped, and a secret inside other text is cut out.
 */
export function withoutSecrets(sheet: Sheet): Sheet {
  const kept: [string, Cells][] = [];
  const places: string[] = [];
  let before: Cells | undefined;
  sheet.columns.forEach((cells, written) => {
    if (cells.isEmpty && written.endsWith('api_key')) return;
    const { name, isSecret, isValue } = headingOf(written);
    const holdsSecrets =
      isSecret && (cells.texts.some(isSecret) || cells.numbers.some((each) => isSecret(`${each}`)));
    const clean = !holdsSecrets && cleaned(cells, sheet.rowCount, isValue ? before : undefined);
    if (clean) kept.push([name, clean]);
    if (clean !== cells || name !== written) places.push(name);
    before = cells;
  });
  const isSame = places.length === 0 && kept.length === sheet.columns.size;
  const [title, caption] = [sheet.title, sheet.caption].map(
    (text) => text && withoutSecretsInText(text),
  );
  if (isSame && title === sheet.title && caption === sheet.caption) return sheet;
  return withWarnings(
    { ...sheet, title, caption, columns: new Map(kept) },
    // Without the file's name, a folder of runs gives this note once.
    places.length > 0 &&
      `What looks like a password, token or key was left out, in ${listed(places)}.`,
  );
}

/** The same cells if they hold no secret. */
function cleaned(cells: Cells, rowCount: number, names?: Cells): Cells {
  const clean = cells.isPlain ? cells : cells.rewritten(withoutSecretsInText);
  if (!names) return clean;
  const tests = names.texts.map(secretTestFor);
  const isSecret = (row: number) => tests[names.codes[row] ?? 0]?.(String(clean.at(row)));
  if (!tests.some(Boolean) || !range(rowCount).some(isSecret)) return clean;
  return Cells.from(rowCount, (row) => (isSecret(row) ? REMOVED : clean.at(row)));
}
