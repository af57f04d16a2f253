import { breachesOf, inEveryOne } from '../budgets';
import type { Breach } from '../budgets';
import { countOf, formatCell, formatNumber, withUnit } from '../format';
import { isChosen } from '../meaning';
import { isSurelyPast, MOST_TIMES_THE_RUNS, runsToSettle } from '../noise/evidence';
import type { Evidence, Sign } from '../noise/evidence';
import { numberText } from '../table';
import type { Budgets, Column, Table } from '../table';

/** Worst first. Where several apply, the first is the verdict. */
const VERDICTS = ['broken', 'unsure', 'holds'] as const;

export interface Judgement {
  readonly verdict: (typeof VERDICTS)[number];
  /** For `unsure`, it ends with what would settle it. */
  readonly reason: string;
}

/** What a sentence calls a column: the page has headings, and the command line names. */
export type Label = (column: Column) => string;

/** The first of those with the worst verdict. */
export function worstOf<Each extends Judgement>(all: readonly (Each | null)[]): Each | undefined {
  return VERDICTS.flatMap((verdict) => all.find((each) => each?.verdict === verdict) ?? [])[0];
}

/** Null if the row fits. The reason is the end of a sentence that starts with the config's name. */
export function judgeFit(
  table: Table,
  budgets: Budgets,
  row: number,
  { label, evidenceFor }: { label: Label; evidenceFor: (column: string) => Evidence },
): Judgement | null {
  const failure = table.failures.get(row);
  if (failure !== undefined) return { verdict: 'broken', reason: `now fails: ${failure}` };
  const breaches = breachesOf(table, inEveryOne(table, budgets), row);
  const weighed = worstOf(
    breaches.map((breach): Judgement => {
      if (!('limit' in breach)) return { verdict: 'broken', reason: '' };
      const { column, limit, side } = breach;
      return weigh(column, evidenceFor(column.name), limit, side === 'max' ? 1 : -1, 'limit');
    }),
  );
  if (!weighed) return null;
  const told = breaches.map((breach) => `${label(breach.column)} ${describeBreach(breach, row)}`);
  const lead = weighed.verdict === 'broken' ? 'no longer fits' : 'may no longer fit';
  return { ...weighed, reason: `${lead}: ${told.join('; ')}.${weighed.reason}` };
}

function describeBreach(breach: Breach, row: number): string {
  const { column } = breach;
  if (!('limit' in breach)) {
    return breach.side === 'allowed'
      ? `is now ${formatCell(column, row)}, which is not allowed`
      : 'has a budget, and was not measured';
  }
  const { side, value, limit } = breach;
  return (
    `is now ${figureBeside(column, value, limit)}, ${side === 'max' ? 'over' : 'under'} ` +
    `the limit of ${withUnit(numberText(limit), column.unit)}`
  );
}

type Threshold = 'limit' | 'tolerance';

/** A sentence to append, where a figure could have had noise and none is known. */
export function noNoiseNote(column: Column, { source }: Evidence, bar: Threshold): string {
  const isUnknown = source === 'unknown' && !isChosen(column);
  return isUnknown ? ` No noise was measured, so the ${bar} alone decides.` : '';
}

/** The verdict on a figure that is past a limit. The reason is sentences to append, if any. */
export function weigh(
  column: Column,
  evidence: Evidence,
  limit: number,
  sign: Sign,
  bar: Threshold,
): Judgement {
  if (isSurelyPast(evidence, limit, sign))
    return { verdict: 'broken', reason: noNoiseNote(column, evidence, bar) };
  const excuse = `Noise could explain why it is past the ${bar}: ${describeSource(column, evidence)}.`;
  return { verdict: 'unsure', reason: ` ${excuse} ${describeRemedy(evidence, limit, sign, bar)}` };
}

function describeSource(column: Column, { source, runs, figures }: Evidence): string {
  if (source === 'moves') return 'it ran once, and the other configs moved as unevenly';
  if (source === 'column') return 'the file states that much doubt';
  if (runs < 2) return 'it ran once, and other runs vary that much';
  const sorted = figures?.toSorted();
  if (!sorted || sorted[0] === sorted.at(-1)) return `it has ${countOf(runs, 'run')}`;
  const [least, most] = [sorted[0]!, sorted.at(-1)!];
  const range = `${figureBeside(column, least, most)} to ${figureBeside(column, most, least)}`;
  return `its ${countOf(runs, 'run')} range from ${range}`;
}

function describeRemedy(evidence: Evidence, limit: number, sign: Sign, bar: Threshold): string {
  const { source, runs } = evidence;
  const total = runsToSettle(evidence, limit, sign);
  const where = bar === 'tolerance' ? ' in each table' : '';
  if (total === null)
    return `Even ${MOST_TIMES_THE_RUNS} times the runs could not show so small an excess: measure again, or loosen the ${bar} if this much is acceptable.`;
  return source === 'column'
    ? `About ${Math.ceil(total / runs)} times as many samples${where} would settle it.`
    : `About ${countOf(total - runs, 'more run')} of it${where} would settle it.`;
}

/** Four digits, or as many more as show on which side of `other` the value lies. */
export function figureBeside({ unit }: Column, value: number, other: number): string {
  const differsAt = (digits: number) => formatNumber(value, digits) !== formatNumber(other, digits);
  return withUnit(formatNumber(value, [4, 6, 9, 12, 17].find(differsAt) ?? 4), unit);
}
