import { formatFigure } from '../../sim/figures';
import { sloCost, whyInfinite } from '../../sim/sloCost';
import type { SloCost } from '../../sim/sloCost';
import { inputsOf } from '../../sim/tableInputs';
import type { Subject } from '../../session/subject';
import { assumedDriverOf } from '../../view/panels/targets';
import type { Study } from '../panels/useStudy';

/** One way to cost the chosen config: a column of the cost table. */
export interface Costing {
  readonly title: string;
  readonly origin: 'measured' | 'simulated';
  readonly cost: SloCost | undefined;
  readonly assumesSuccess: boolean;
  readonly busy: boolean;
}

/** As measured, and for a robot's model also as deployed. */
export function costingsOf({ table, row, panels: { slo } }: Subject, { run }: Study): Costing[] {
  const inputs = inputsOf(table);
  const isAction = inputs.kind === 'action';
  const measured: Costing = {
    title: isAction ? 'Device' : 'This run',
    origin: 'measured',
    cost: row === null ? undefined : sloCost(inputs.serviceAt(row), slo),
    assumesSuccess: (isAction || !inputs.columns.successRate) && !table.failures.has(row ?? -1),
    busy: false,
  };
  const deployed: Costing = {
    title: 'Deployed',
    origin: 'simulated',
    cost: run.value && sloCost(run.value.summary.service, slo),
    assumesSuccess: false,
    busy: !run.current,
  };
  return isAction ? [measured, deployed] : [measured];
}

/** The weights need not sum to 1, and a term that is left out takes its weight with it. */
export function describeOnTarget([measured]: readonly Costing[]): string {
  const cost = measured?.cost;
  return cost && cost.total < Infinity ? `${formatFigure(cost.onTarget)} is on target` : '';
}

/** Why a cost of the chosen config is infinite, unless an assumed target drives it. */
export function whyCostIsInfinite({ table, row, panels }: Subject, cost: SloCost | undefined) {
  if (table.failures.has(row ?? -1)) return 'The run failed, so it meets no SLO.';
  return cost && !assumedDriverOf(cost, panels.ownTargets) ? whyInfinite(cost) : null;
}
