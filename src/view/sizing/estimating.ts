import { worseOf } from '../../engine/budgets';
import { curvesOf } from '../../engine/curves/curves';
import { bestEstimate } from '../../engine/curves/estimate';
import type { Estimate } from '../../engine/curves/estimate';
import type { Derivations } from '../../engine/curves/Span';
import { apply, formulaOf } from '../../engine/formula/build';
import { evaluateFormula } from '../../engine/formula/evaluate';
import { readFormula } from '../../engine/formula/parse';
import type { Formula } from '../../engine/formula/parse';
import type { Filter } from '../../engine/liveFilter';
import { valuesAcross } from '../../engine/shape/sideBySide';
import { findColumn, getNumberColumn, isNumberColumn, nameInRuns } from '../../engine/table';
import type { Column, Objective, Table } from '../../engine/table';
import { isFormula } from '../computedColumns';
import type { Result } from '../Evaluator';
import type { Shape } from '../shaping';
import type { View } from '../view';
import { fleetColumns, planOf } from './plan';
import type { Sizing } from './sizingSlice';

/** The table's curves, along the column that the user made the load if there is one. */
export function curvesIn(table: Table, { edits }: Pick<Shape, 'edits'>) {
  return curvesOf(table, [...edits].findLast(([, { kind }]) => kind === 'load')?.[0]);
}

export function estimateFor(
  filter: Filter,
  { objective, shape }: { objective: Objective; shape: Pick<Shape, 'edits' | 'sizing'> },
): Estimate | null {
  const { table } = filter;
  const derivations = derivationsOf(table, shape.sizing);
  return bestEstimate(filter, objective, curvesIn(table, shape), derivations, fleetColumns(table));
}

/** Undefined unless the view asks for an estimate. */
export function estimateIn({ filter, objective }: Result, { question, shape }: View) {
  return question.estimate && objective ? estimateFor(filter, { objective, shape }) : undefined;
}

/** A table is sized in one way only, since sizing makes it. */
const known = new WeakMap<Table, Derivations>();

/**
 * How formulas, sizing columns and the worst of several follow from what was measured. A formula
 * that does not give its column's own figures, as with a mean of ratios, is left out, so that the
 * column is interpolated and every curve still passes through its points.
 */
export function derivationsOf(table: Table, sizing: Sizing | null): Derivations {
  const givesFigures = ([values, formula]: [Float64Array, Formula]) =>
    evaluateFormula(formula, table.rowCount).every(
      (value, row) =>
        Object.is(value, values[row]) || Math.abs(value - values[row]!) <= 1e-12 * Math.abs(value),
    );
  if (!known.has(table))
    known.set(table, new Map(candidatesOf(table, sizing).filter(givesFigures)));
  return known.get(table)!;
}

function candidatesOf(table: Table, sizing: Sizing | null): [Float64Array, Formula][] {
  const tables = [table, ...valuesAcross(table).map((label) => underOne(table, label))];
  const computed = tables.flatMap((each) => {
    const planned = new Map<string, { formula: Formula }>(sizing && planOf(each, sizing).columns);
    return each.columns.flatMap((column): [Float64Array, Formula][] => {
      if (column.type !== 'number' || !column.origin || column.worstOf || column.at) return [];
      const formula = isFormula(column)
        ? readFormula(column.formula, each)
        : planned.get(column.name)?.formula;
      return typeof formula === 'object' ? [[column.values, formula]] : [];
    });
  });
  const worst = table.columns
    .filter(isNumberColumn)
    .flatMap((column): [Float64Array, Formula][] => {
      const parts = column.worstOf?.map((name) => formulaOf(getNumberColumn(table, name)));
      return parts ? [[column.values, parts.reduce((a, b) => apply(worseOf(column), a, b))]] : [];
    });
  return [...computed, ...worst];
}

/** Of a table set side by side, the columns of one value, under the names that they had before. */
function underOne(table: Table, label: string): Table {
  const columns = table.columns.flatMap((column): Column[] => {
    if (column.at !== label)
      return column.at || findColumn(table, `${column.name}@${label}`) ? [] : [column];
    const name = nameInRuns(column);
    return [{ ...column, name, at: undefined, role: findColumn(table, name)?.role }];
  });
  return { ...table, columns };
}
