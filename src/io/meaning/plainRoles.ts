import { isChosen, withMeaning } from '../../engine/meaning';
import type { Role } from '../../engine/meaning';
import type { Column } from '../../engine/table';
import { parseName } from './parseName';
import * as terms from './terms';

/** The roles that say what sort of thing a column names, which need no look at the other columns. */

const isText = ({ type }: Column) => type === 'text';
const isChoice = (column: Column) => isText(column) && isChosen(column);
const isRepeat = ({ kind }: Column) => kind === 'repeat';

const RULES: readonly (readonly [Role, RegExp, (column: Column) => boolean])[] = [
  ['file', /^file$/, isText],
  ['folder', /^folder$/, isText],
  ['path', /^file_(variant|config)$/, isText],
  ['section', /^table$/, isText],
  ['seed', terms.SEED, isRepeat],
  ['date', terms.DATE, isRepeat],
  ['version', terms.VERSION, ({ kind }) => kind !== 'metric'],
  ['device', terms.DEVICE, isChoice],
  ['precision', terms.PRECISION, isChoice],
  ['engine', terms.ENGINE, isChoice],
];

export function withPlainRole(column: Column): Column {
  if (column.role) return column;
  const { key } = parseName(column.name);
  const role = RULES.find(([, pattern, fits]) => pattern.test(key) && fits(column))?.[0];
  return role ? withMeaning(column, 'name', { role }) : column;
}
