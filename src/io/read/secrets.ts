import { range } from 'd3-array';
import { memoizeText } from '../../engine/memoize';
import { Cells } from './cells/Cells';
import { listed } from './phrases';
import { REMOVED, secretTestFor, withoutSecretsInText } from './secretText';
import { withWarnings } from './sheet';
import type { Sheet } from './sheet';

const cleanName = memoizeText(withoutSecretsInText);

/**
 * Tools save their whole configuration beside their results, and a table travels on in links and
 * exported pages. So a column of secrets is dropped, and a secret inside other text is cut out.
 */
export function withoutSecrets(sheet: Sheet): Sheet {
  const columns = new Map<string, Cells>();
  const places: string[] = [];
  let before: Cells | undefined;
  for (const [written, cells] of sheet.columns) {
    if (cells.isEmpty && written.endsWith('api_key')) continue;
    const name = cleanName(written);
    // As in `env.0.name` and `env.0.value`, where each row says what its value is.
    const names = /val(ue)?$/i.test(name) ? before : undefined;
    const kept = holdsSecrets(name, cells) ? undefined : cleaned(cells, sheet.rowCount, names);
    if (kept) columns.set(name, kept);
    if (kept !== cells || name !== written) places.push(name);
    before = cells;
  }
  const [title, caption] = [sheet.title, sheet.caption].map(
    (text) => text && withoutSecretsInText(text),
  );
  return withWarnings(
    { ...sheet, title, caption, columns },
    // Without the file's name, a folder of runs gives this note once.
    places.length > 0 &&
      `What looks like a password, token or key was left out, in ${listed(places)}.`,
  );
}

function holdsSecrets(name: string, { texts, numbers }: Cells): boolean {
  const isSecret = secretTestFor(name);
  return !!isSecret && (texts.some(isSecret) || numbers.some((each) => isSecret(String(each))));
}

/** The same cells if they hold no secret. */
function cleaned(cells: Cells, rowCount: number, names?: Cells): Cells {
  const clean = cells.rewritten(withoutSecretsInText);
  const tests = names?.texts.map(secretTestFor) ?? [];
  const isSecret = (row: number) => tests[names!.codes[row] ?? 0]?.(String(clean.at(row)));
  if (!tests.some(Boolean) || !range(rowCount).some(isSecret)) return clean;
  return Cells.from(rowCount, (row) => (isSecret(row) ? REMOVED : clean.at(row)));
}
