import { withMeaning } from '../../engine/meaning';
import type { Stage } from '../../engine/meaning';
import { distinctCells } from '../../engine/partition';
import { cellText } from '../../engine/table';
import type { Column } from '../../engine/table';
import { sizesOf } from './Design';
import { parseName } from './parseName';
import { fewValuesOf } from './values';
import { words } from './words';

/** Finds the columns that mark runs which did not fail, but are no result to choose by. */

interface StageRule {
  readonly stage: Stage;
  readonly column: RegExp;
  /** The cells that mark the stage, given the column's distinct cells and how often each occurs. */
  readonly marks: (texts: readonly string[], counts: Uint32Array) => string[];
  /** True where no number could be a mark. */
  readonly inWords?: boolean;
  /** Another column that the table must have. */
  readonly beside?: RegExp;
}

const [YES, NO] = [/^(true|yes|y|1)$/i, /^(false|no|n|0)$/i];
const matching = (cell: RegExp) => (texts: readonly string[]) =>
  texts.filter((text) => cell.test(text));
const flagged = (cell: RegExp) => (texts: readonly string[]) =>
  texts.every((text) => !text || YES.test(text) || NO.test(text)) ? matching(cell)(texts) : [];
const SAYS_WHAT = words(`
  (status|state|phase|stage|type|kind|source|origin|notes?|comments?|remarks?|label|tag|section|table)$
  seed run rep repeat repetition iter iteration round trial pass`);
const MEASURED = /^(measured|real|actual|observed|benchmark(ed)?|empirical)$/i;

const RULES: readonly StageRule[] = [
  {
    stage: 'unfinished',
    column: words('(status|state)$'),
    inWords: true,
    marks: matching(/^(running|pending|scheduled|queued|waiting|staged|candidate|in.progress)$/i),
  },
  {
    stage: 'warmUp',
    column: SAYS_WHAT,
    inWords: true,
    marks: matching(/^warm[-_ ]?up([-_ ]?(run|\d+))?$/i),
  },
  { stage: 'warmUp', column: /^is_warm_?up(_run)?$/, marks: flagged(YES) },
  {
    // Where as many runs have it as not, it is a setting that is being tried.
    stage: 'warmUp',
    column: /^warm_?up(_run)?$/,
    marks: (texts, counts) =>
      flagged(YES)(texts).filter((text) => counts.some((n) => n > counts[texts.indexOf(text)]!)),
  },
  {
    stage: 'predicted',
    column: /^(is_)?(predicted|estimated|simulated|projected|extrapolated|interpolated)$/,
    marks: flagged(YES),
  },
  {
    stage: 'predicted',
    column: /^(is_)?measured$|^real_evaluation$|^latency_real$/,
    marks: flagged(NO),
  },
  {
    stage: 'predicted',
    column: /./,
    inWords: true,
    marks: (texts) =>
      texts.some((text) => MEASURED.test(text))
        ? matching(/^(predict|estimat|project|extrapolat|interpolat|modell?)ed$/i)(texts)
        : [],
  },
  {
    // Each round of a halving search scores the survivors again, with more resources.
    stage: 'earlyRound',
    column: /^iter$/,
    beside: /^n_resources$/,
    marks: (texts) => texts.filter((text) => texts.some((other) => Number(other) > Number(text))),
  },
];

const MOST_TEXTS = 200;

export function withStages(columns: readonly Column[]): Column[] {
  const keys = columns.map(({ name }) => parseName(name).bare);
  return columns.map((column, at) => {
    const rules = RULES.filter(
      ({ column: key, beside }) =>
        key.test(keys[at]!) && (!beside || keys.some((other) => beside.test(other))),
    );
    const isFew =
      column.type === 'text'
        ? column.categories.length <= MOST_TEXTS
        : rules.some(({ inWords }) => !inWords) && fewValuesOf(column);
    if (!isFew) return column;
    const cells = distinctCells(column);
    const counts = sizesOf(cells);
    const stages = rules.flatMap(({ stage, marks }) =>
      marks(cells.texts, counts).map((text) => ({ text, stage })),
    );
    if (stages.length === 0) return column;
    // With nothing else in the table, they are all that there is to choose from.
    if (stages.length >= cells.count) return { ...column, stages };
    const saysNoMore = cells.count - stages.length === 1 || column.kind === 'metric';
    const marked = withMeaning(column, 'cells', { role: 'stage', stages });
    return saysNoMore ? withMeaning(marked, 'cells', { kind: 'label', clue: 'stage' }) : marked;
  });
}

/** Whether a column marks this row with a stage. */
export function isStaged(columns: readonly Column[], row: number): boolean {
  return columns.some((column) =>
    column.stages?.some(({ text }) => text === cellText(column, row)),
  );
}
