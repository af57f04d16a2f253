import { useMemo } from 'react';
import { formatCount } from '../../engine/format';
import { findColumn } from '../../engine/table';
import type { Subject } from '../../session/subject';
import { costCaveatAt } from '../../view/panels/caveats';
import type { CostRank } from '../../view/panels/costRank';
import { assumedDriverOf, describeDriver } from '../../view/panels/targets';
import { useJob } from '../useJob';
import type { Latest } from '../useJob';
import { describeOnTarget, whyCostIsInfinite } from './costs';
import type { Costing } from './costs';

interface Props {
  subject: Subject;
  costings: readonly Costing[];
}

/** Why a cost is so high, and where the config ranks. */
export function CostNotes({ subject, costings }: Props) {
  const { table, row, panels, following } = subject;
  const { slo, ownTargets, columns } = panels;
  const ranked = following === 'waiting' ? null : row;
  const hasDeployedCosts =
    columns.includes('deployed_slo_cost') &&
    !findColumn(table, 'deployed_slo_cost')?.pending &&
    costings[1]?.cost;
  const measuredInput = useMemo(
    () => (ranked === null ? null : { row: ranked, slo }),
    [ranked, slo],
  );
  const measured = useJob('costRank', measuredInput);
  const deployed = useJob('deployedCostRank', hasDeployedCosts ? ranked : null);
  const driver = costings
    .map(({ cost }) => cost && assumedDriverOf(cost, ownTargets))
    .find(Boolean);
  const reason = costings.map(({ cost }) => whyCostIsInfinite(subject, cost)).find(Boolean);
  const caveat = row === null ? undefined : costCaveatAt(table, slo, row);
  return (
    <>
      {reason && <span className="bad">Infinite: {reason} </span>}
      {driver && `${describeDriver(driver)} `}
      {caveat && <span className="warn">{caveat} </span>}
      <Rank rank={measured} what={costings.length > 1 ? 'Device cost' : 'Its cost'} />{' '}
      <Rank rank={deployed} what="Deployed cost" />
      {!reason &&
        !caveat &&
        !deployed.value &&
        measured.value &&
        ` Lower is better; ${describeOnTarget(costings)}.`}
    </>
  );
}

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

function Rank({ rank: { value, current }, what }: { rank: Latest<CostRank>; what: string }) {
  if (!value || value.feasible === 0) return null;
  const place = formatCount(value.place) + (SUFFIXES[ORDINALS.select(value.place)] ?? 'th');
  const others = `the ${formatCount(value.feasible)} that fit`;
  return (
    <span aria-busy={!current}>
      {what} {value.fits ? `ranks ${place} of` : `would rank ${place} beside`} {others}.
    </span>
  );
}
