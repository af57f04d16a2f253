import { formatPercent } from '../format';
import { configName } from '../names';
import { withoutLuck } from '../noise/luck';
import { getNumberColumn, numberText } from '../table';
import type { Budgets, Objective } from '../table';
import { changeNoiseOf } from './changeNoise';
import { isWithin } from './findChanges';
import { figureBeside, judgeFit, noNoiseNote, weigh, worstOf } from './judgeLimits';
import type { Judgement, Label } from './judgeLimits';
import type { Match } from './matchConfigs';

export interface Criteria {
  readonly budgets: Budgets;
  readonly objective: Objective;
  readonly tolerance: number;
  readonly label: Label;
}

/** An old pick, and the rows that fitted with it. */
interface Choice {
  readonly pick: number | null;
  readonly fitting: Uint32Array;
}

/**
 * The old table's pick holds when its config is in the new table, meets every budget exactly, and is
 * within the tolerance on the objective. Past one of those it is broken, or unsure if noise could
 * explain the excess.
 */
export function judgePick(match: Match, { pick, fitting }: Choice, terms: Criteria): Judgement {
  const { before, after, rowNow } = match;
  const { budgets, label } = terms;
  if (pick === null) {
    const reason = 'Nothing fits in the old table, so there is no decision to hold.';
    return { verdict: 'broken', reason };
  }
  const name = configName(before, pick);
  const row = rowNow[pick]!;
  if (row < 0) return { verdict: 'broken', reason: `${name} is not in the new table.` };
  const evidenceFor = (column: string) => changeNoiseOf(match)(column).againstBudget(pick);
  const { verdict, reason } = worstOf([
    judgeFit(after, budgets, row, { label, evidenceFor }),
    judgeObjective(match, pick, fitting, terms),
  ])!;
  return { verdict, reason: `${name} ${reason}` };
}

/** Luck excuses this many tolerances and no more, so that a wild old run cannot pass a large loss. */
const MOST_LUCK = 2;

function judgeObjective(
  match: Match,
  pick: number,
  fitting: Uint32Array,
  terms: Criteria,
): Judgement {
  const { objective, tolerance, label } = terms;
  const goal = getNumberColumn(match.after, objective.column);
  const olds = getNumberColumn(match.before, goal.name).values;
  const [was, is] = [olds[pick]!, goal.values[match.rowNow[pick]!]!];
  if (!Number.isFinite(is))
    return { verdict: 'broken', reason: `no longer has a measurement of ${label(goal)}.` };

  const noise = changeNoiseOf(match)(goal.name);
  const evidence = noise.againstOld(pick);
  const sign = objective.direction === 'min' ? 1 : -1;
  const [old, now] = [figureBeside(goal, was, is), figureBeside(goal, is, was)];
  const share = was === 0 ? '' : `${formatPercent((is - was) / was)} `;
  const within = `within ${numberText(tolerance)}% of`;
  const holds = (standing: string): Judgement => ({
    verdict: 'holds',
    reason: `still fits, and ${label(goal)} is ${now}, ${standing}.${noNoiseNote(goal, evidence, 'tolerance')}`,
  });
  if (is === was) return holds('as before');
  if (isWithin(is, was, tolerance)) return holds(`${within} the old ${old}`);
  if (sign * (is - was) < 0) return holds(`${share}better than the old ${old}`);

  const entrantAt = (row: number) => ({ value: olds[row]!, sd: noise.luckBefore(row) });
  const { value: likely, asOneOfThem } = withoutLuck(pick, fitting, entrantAt)(pick);
  const allowance = (Math.abs(was) * tolerance) / 100;
  const fair = was + sign * Math.min(sign * (likely - was), MOST_LUCK * allowance);
  if (sign * (is - fair) < 0 || isWithin(is, fair, tolerance)) {
    const luck = `the old ${old} was the luckiest of several close configs`;
    return holds(
      `${sign * (is - fair) < 0 ? 'better than' : within} ${figureBeside(goal, fair, was)}, since ${luck}`,
    );
  }
  // With single runs, a config that stood clear of the rest may just have had a wild one.
  const mildest = evidence.source === 'moves' ? asOneOfThem : likely;
  const limit = mildest + (sign * Math.abs(mildest) * tolerance) / 100;
  const { verdict, reason } = weigh(goal, evidence, limit, sign, 'tolerance');
  return {
    verdict,
    reason: `is ${share}worse on ${label(goal)}: ${now}, where it was ${old}.${reason}`,
  };
}
