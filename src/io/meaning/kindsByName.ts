import { varies } from '../../engine/format';
import { withMeaning } from '../../engine/meaning';
import type { Kind } from '../../engine/meaning';
import type { Column, TextColumn } from '../../engine/table';
import { namesEachRow } from './Design';
import { parseName } from './parseName';
import type { Prior } from './priors';
import { DATE as DATE_NAME, REMARK, TEST_SET } from './terms';
import { fewValuesOf, looksPicked } from './values';
import { keyOf } from './words';

/** A column's kind by its tool, its name and its type, before it is set against the other columns. */
export function withFirstKind(column: Column, prior: Prior, hasTool: boolean): Column {
  const { facts, broadKind } = prior;
  const { sort } = parseName(column.name);
  const byName = (kind: Kind) => withMeaning(column, 'name', { kind });
  if (facts.kind && (facts.kind !== 'metric' || column.type === 'number')) {
    return withMeaning(column, 'tool', { kind: facts.kind });
  }
  if (column.type === 'text' && broadKind !== 'label' && listsTestSets(column)) {
    return withMeaning(column, 'cells', { kind: 'workload', clue: 'inputs' });
  }
  if (facts.isGiven && !sort) return withMeaning(column, 'tool', { kind: 'setting' });
  if (column.type === 'text' && namesRunsInWords(column))
    return withMeaning(column, 'cells', { kind: 'name', clue: 'text' });
  if (broadKind === 'setting') return byName(sort ?? 'setting');
  if (column.type === 'text') return withTextKind(column, prior, hasTool);
  if (broadKind === 'label') return byName(sort === 'name' || sort === 'repeat' ? sort : 'label');
  if (broadKind) return byName(broadKind);
  const isWhole = !column.unit && !column.values.some((value) => value % 1 > 0);
  const isOffered = sort === 'load' && looksPicked(fewValuesOf(column) ?? [NaN]);
  if (sort && (sort === 'load' ? isOffered : isWhole)) return byName(sort);
  return withMeaning(column, 'cells', { kind: 'metric', clue: 'measured' });
}

const MOST_CHOICES = 24;
const LONGEST_CHOICE = 60;
const DATE = /^(19|20)\d\d[-/][01]?\d[-/][0-3]?\d([T _]\d\d?:\d\d.*)?$/;

function withTextKind(column: TextColumn, { broadKind }: Prior, hasTool: boolean): Column {
  const { categories, codes, name } = column;
  const { sort, key } = parseName(name);
  const texts = (test: (text: string) => boolean) => categories.some((text) => text && test(text));
  const byName = (kind: Kind) => withMeaning(column, 'name', { kind });
  const byCells = (kind: Kind, clue: Column['clue']) =>
    withMeaning(column, 'cells', { kind, clue });
  if (!texts(() => true)) return byCells('label', 'empty');
  if (!texts((text) => !DATE.test(text))) return { ...byCells('repeat', 'dates'), role: 'date' };
  const isList = texts((text) => text[0] === '[' || text[0] === '{');
  const isChoice =
    broadKind !== 'label' &&
    !isList &&
    !texts((text) => text.length > LONGEST_CHOICE) &&
    !(namesEachRow(column) && codes.length > MOST_CHOICES);
  if (isChoice) return sort ? byName(sort) : byCells('setting', 'text');
  if (sort) return byName(sort === 'name' || sort === 'repeat' ? sort : 'label');
  if (REMARK.test(key)) return byName('label');
  // A text that nobody knows may be all that tells two configs apart, so it must not be pooled.
  return hasTool || isList ? byCells('label', 'remark') : byCells('name', 'text');
}

const MOST_TEXTS_READ = 200;
const ID = /\b[\da-f]{8}(-[\da-f]{4,12}){4}\b|\b(?=[a-f]*\d)[\da-f]{6,}\b/gi;
const COUNTER = '(r|t|n|no|run|rep|repeat|trial|try|iter|iteration|round|attempt)?';
const ORDINAL = '(first|second|third|(four|fif|six|seven|eigh|nin|ten)?th|st|nd|rd)?';
const COUNT = new RegExp(`^(${ORDINAL}${COUNTER}|warm.*)$`, 'i');

/** A sample or a fold with a name is a part of the data. */
const NEVER_A_CONFIG = /sample|fold|seed|random_state|[gu]uid/;

/** A `run` counts repeats as `r1` and `r2`, or as ids, but `baseline` and `tuned` are two configs. */
function namesRunsInWords(column: TextColumn): boolean {
  const { key, sort } = parseName(column.name);
  if (sort !== 'repeat' || NEVER_A_CONFIG.test(key) || DATE_NAME.test(key) || !varies(column))
    return false;
  const words = column.categories
    .slice(0, MOST_TEXTS_READ)
    .filter((text) => !DATE.test(text))
    .map((text) => text.replace(ID, '').replace(/\P{L}/gu, ''))
    .filter((word) => !COUNT.test(word));
  // An id may have any letters, as long as they are the same throughout or new on each row.
  return key.endsWith('id') ? new Set(words).size > 1 && !namesEachRow(column) : words.length > 0;
}

/** As where an evaluation has a row for each task, under whatever name. */
function listsTestSets({ categories }: TextColumn): boolean {
  if (categories.length > MOST_TEXTS_READ) return false;
  const sets = categories.map((text) => TEST_SET.exec(keyOf(text))?.[2]);
  return new Set(sets.filter(Boolean)).size > 1;
}
