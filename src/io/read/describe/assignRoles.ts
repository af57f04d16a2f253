import { isNumberColumn, SAVED_ROLES } from '../../../engine/table';
import type { Column, NumberColumn, Role, SavedRole } from '../../../engine/table';
import { isTimeUnit } from '../../../engine/units';
import { firstMatch } from '../../profiles/profile';
import type { Profile } from '../../profiles/profile';
import { isRateUnit } from '../cells/unitSpellings';
import { ITL, TPOT, TTFT } from './terms';
import { ownKeyOf } from './vocabulary';

/** For each role, the keys that may fill it, the best first. */
const ROLE_KEYS: Record<SavedRole, readonly RegExp[]> = {
  ttft: byStatistic(TTFT),
  tpot: [...byStatistic(TPOT), ...byStatistic(ITL)],
  throughput: [
    /^(output|generation)_(token_)?(throughput|tps$|tok\w*_(s|sec|second)(_|$))/,
    /^(throughput|tok(ens?)?_(per_)?s(ec|econd)?$)/,
  ],
  successRate: [/^success_(rate|ratio|pct|percent)/],
  timePerAction: [/^ms_per_action$/],
  horizon: [/^exec(ution)?_horizon$/],
};

function byStatistic(metric: string): RegExp[] {
  const unit = '(_[mu]?s|_(milli)?sec(onds)?)?';
  return ['mean|avg', '', 'median|p50', 'p9\\d'].map(
    (statistic) =>
      new RegExp(`^((${statistic})_?(${metric})|(${metric})${unit}_?(${statistic}))${unit}$`),
  );
}

/** A panel computes with these columns, so each must have a unit that it can use. */
const FITS_ROLE: Record<SavedRole, (column: NumberColumn) => boolean> = {
  ttft: ({ unit }) => isTimeUnit(unit),
  tpot: ({ unit }) => isTimeUnit(unit),
  timePerAction: ({ unit }) => isTimeUnit(unit),
  throughput: ({ unit }) => unit === '' || isRateUnit(unit),
  successRate: ({ unit }) => ['', '%', 'fraction'].includes(unit),
  horizon: () => true,
};

export function withRoles(columns: readonly Column[], profile: Profile | undefined): Column[] {
  const measured = columns
    .filter(isNumberColumn)
    .filter(({ values }) => values.some(Number.isFinite));
  const roleOf = new Map<Column, Role>();
  for (const role of SAVED_ROLES) {
    const fitting = measured.filter(FITS_ROLE[role]);
    const column =
      firstMatch(fitting, profile?.roles?.[role] ?? []) ??
      firstMatch(fitting, ROLE_KEYS[role], ownKeyOf);
    if (column) roleOf.set(column, role);
  }
  return columns.map((column) => {
    const role = roleOf.get(column);
    if (!role || column.type !== 'number') return column;
    if (role !== 'successRate' || column.unit) return { ...column, role };
    return { ...column, role, unit: column.values.some((value) => value > 1) ? '%' : 'fraction' };
  });
}
