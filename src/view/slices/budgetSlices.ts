import { hasBounds, NO_BUDGETS, SIDES, withBudget } from '../../engine/budgets';
import type { Side } from '../../engine/budgets';
import { choicesOf } from '../../engine/choices';
import { memoizePer } from '../../engine/memoize';
import { getColumn, numberText, parseNumberText } from '../../engine/table';
import type { Budgets, Column, Objective } from '../../engine/table';
import { describeUnitChange } from '../../engine/units';
import { firstObjective } from '../firstView';
import { withSuccessFloor } from '../lostRequests';
import { stallLimitProblem } from '../panels/stalls';
import { renameKeys } from './slice';
import type { Fitting, Section, Slice } from './slice';

const OBJECTIVE_KEYS = { min: 'minimize', max: 'maximize' } as const;

/** Null only for a table that gives no hint of what to optimise. */
export const objectiveSlice: Slice<'question', Objective | null> = {
  section: 'question',
  read(link) {
    const [lowest, highest] = [link.text('minimize'), link.text('maximize')];
    if (lowest === undefined) {
      return highest === undefined ? null : { column: highest, direction: 'max' };
    }
    if (highest !== undefined) link.reject('maximize', highest, 'minimize already sets the goal');
    return { column: lowest, direction: 'min' };
  },
  write(objective, params) {
    if (objective) params.set(OBJECTIVE_KEYS[objective.direction], objective.column);
  },
  fit: (objective, { has, table }) =>
    objective && has(OBJECTIVE_KEYS[objective.direction], objective.column, 'number')
      ? objective
      : firstObjective(table),
  rename: (objective, renamed) => objective && { ...objective, column: renamed(objective.column) },
};

type Keys = Record<Side | 'allowed' | 'excluded', string>;

/** Limits by column, each sort under a key of its own. */
export function limitsSlice<In extends Section>(section: In, keys: Keys): Slice<In, Budgets> {
  return {
    section,
    read(link) {
      let budgets = NO_BUDGETS;
      for (const side of SIDES) {
        for (const [column, limit] of link.each(`${keys[side]}.`, (key) => link.number(key)))
          budgets = withBudget(budgets, column, { [side]: limit });
      }
      for (const list of LISTS) {
        for (const [column, values] of link.each(`${keys[list]}.`, (key) => link.all(key)))
          budgets = withBudget(budgets, column, { [list]: [...new Set(values)] });
      }
      return budgets;
    },
    write(budgets, params) {
      for (const [column, budget] of budgets) {
        for (const side of SIDES) {
          const limit = budget[side];
          if (limit !== undefined) params.set(`${keys[side]}.${column}`, numberText(limit));
        }
        for (const list of LISTS)
          for (const value of budget[list] ?? []) params.append(`${keys[list]}.${column}`, value);
      }
    },
    rename: renameKeys,
  };
}

const LISTS = ['allowed', 'excluded'] as const;
const KEYS: Keys = { min: 'min', max: 'max', allowed: 'in', excluded: 'not' };
const limits = limitsSlice('question', KEYS);

export const budgetsSlice: Slice<'question', Budgets> = {
  ...limits,
  read(link) {
    let budgets = limits.read(link);
    for (const column of link.all('none'))
      budgets = withBudget(budgets, column, { allowed: budgets.get(column)?.allowed ?? [] });
    for (const column of link.all('unknown'))
      budgets = withBudget(budgets, column, { orUnknown: true });
    return budgets;
  },
  write(budgets, params) {
    limits.write(budgets, params);
    for (const [column, { allowed, orUnknown }] of budgets) {
      if (allowed?.length === 0) params.append('none', column);
      if (orUnknown) params.append('unknown', column);
    }
  },
  fit(budgets, fitting) {
    const { has, table } = fitting;
    let usable = NO_BUDGETS;
    for (const [name, budget] of budgets) {
      const { min, max, orUnknown } = budget;
      const key = `${max === undefined ? 'min' : 'max'}.${name}`;
      if (hasBounds(budget) && has(key, name, 'number') && isInItsUnit(key, name, fitting))
        usable = withBudget(usable, name, { min, max, orUnknown });
      for (const side of SIDES) {
        const limit = usable.get(name)?.[side];
        const problem = limit !== undefined && stallLimitProblem(getColumn(table, name), limit);
        if (!problem) continue;
        const cause = `a limit of ${limit}% means nothing: ${problem}.`;
        fitting.warn(`${side}.${name}`, cause, { item: name });
      }
      for (const list of LISTS) {
        const [texts, listKey] = [budget[list], `${KEYS[list]}.${name}`];
        if (!texts || !has(listKey, name)) continue;
        const { values, absent } = spelledIn(getColumn(table, name))(texts);
        // It stays, since dropping an allowed value could widen the budget.
        for (const value of absent)
          fitting.warn(listKey, 'no row has that value.', { item: name, value });
        usable = withBudget(usable, name, { [list]: values });
      }
    }
    return withSuccessFloor(table, usable, budgets);
  },
};

function isInItsUnit(key: string, name: string, { table, drop }: Fitting): boolean {
  const { formerUnit, unit } = getColumn(table, name);
  return (
    formerUnit === undefined ||
    drop(key, describeUnitChange(name, formerUnit, unit), { item: name })
  );
}

/** Values as a column's cells are spelled, and those of them that no row has. */
const spelledIn = memoizePer((column: Column) =>
  memoizePer((texts: readonly string[]) => {
    const spelled = (text: string) =>
      (column.type === 'number' && numberText(parseNumberText(text))) || text;
    const values = [...new Set(texts.map(spelled))];
    const choices = column.pending ? null : choicesOf(column);
    return { values, absent: values.filter((text) => choices && !choices.includes(text)) };
  }),
);
