import fc from 'fast-check';
import { LiveFilter } from '../src/engine/liveFilter';
import { L4_TABLE } from '../src/io/builtin/l4';
import { budgetSets, objectives, tables } from './arbitraries';
import { bruteFeasible, brutePick } from './oracles';

/** A table under budgets and an objective, with the brute-force pick under any budgets. */
export function scenario(table, budgets, objective) {
  const pickUnder = (others) => brutePick(table, bruteFeasible(table, others), objective);
  const filter = new LiveFilter(table).update(budgets);
  return { table, budgets, objective, filter, pickUnder, pick: pickUnder(budgets) };
}

export const scenarios = fc.tuple(tables, budgetSets, objectives).map((each) => scenario(...each));

/** The fastest L4 config under upper limits. */
export function fastestL4(limits) {
  const budgets = new Map(Object.entries(limits).map(([column, max]) => [column, { max }]));
  return scenario(L4_TABLE, budgets, { column: 'ms_per_action', direction: 'min' });
}

export const valuesOf = (table, name) => table.columns.find((each) => each.name === name).values;
