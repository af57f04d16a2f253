import { useMemo } from 'react';
import { formatCount } from '../../engine/format';
import { findColumn } from '../../engine/table';
import type { Subject } from '../../session/subject';
import type { SloSettings } from '../../sim/sloCost';
import type { CostRank } from '../../view/panels/costRank';
import { useJob } from '../useJob';
import type { Latest } from '../useJob';

/** Where the config's own cost stands among those that fit. */
export function MeasuredRank({
  subject: { row, following },
  slo,
}: {
  subject: Subject;
  slo: SloSettings;
}) {
  const input = useMemo(
    () => (row === null || following === 'waiting' ? null : { row, slo }),
    [row, following, slo],
  );
  return <Rank rank={useJob('costRank', input)} />;
}

/** The same for its deployed cost, once every config has one. */
export function DeployedRank({ subject: { table, row, panels, following } }: { subject: Subject }) {
  const isKnown =
    following !== 'waiting' &&
    panels.columns.includes('deployed_slo_cost') &&
    !findColumn(table, 'deployed_slo_cost')?.pending;
  return <Rank rank={useJob('deployedCostRank', isKnown ? row : null)} />;
}

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

function Rank({ rank: { value, current } }: { rank: Latest<CostRank | null> }) {
  if (!value || value.feasible === 0) return null;
  const place = formatCount(value.place) + (SUFFIXES[ORDINALS.select(value.place)] ?? 'th');
  const others = `the ${formatCount(value.feasible)} that fit`;
  return (
    <span aria-busy={!current}>
      It {value.fits ? `ranks ${place} of` : `would rank ${place} beside`} {others}.
    </span>
  );
}
