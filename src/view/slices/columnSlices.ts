import { readFormula } from '../../engine/formula/parse';
import {
  isFigureRole,
  isStatistic,
  KINDS,
  ROLES,
  SUMMARIES,
  UNCERTAINTIES,
} from '../../engine/meaning';
import { findColumn, MARK_READINGS } from '../../engine/table';
import { givesNumbers, withColumnEdit } from '../columnEdits';
import type { ColumnEdit, ColumnEdits } from '../columnEdits';
import {
  isFormula,
  MOST_COMPUTED_COLUMNS,
  nameProblem,
  TOO_MANY_FORMULAS,
} from '../computedColumns';
import type { ComputedColumn } from '../computedColumns';
import { renameKeys } from './slice';
import type { Slice } from './slice';

export const editsSlice: Slice<'shape', ColumnEdits> = {
  section: 'shape',
  read(link) {
    const readers = {
      kind: (key: string) => link.oneOf(key, KINDS),
      unit: (key: string) => link.text(key),
      read: (key: string) => link.text(key),
      better: (key: string) => link.oneOf(key, ['min', 'max', 'none']),
      role: (key: string) => link.oneOf(key, [...ROLES, 'none']),
      statistic(key: string) {
        const text = link.text(key)!;
        if (text === 'none' || isStatistic(text)) return text;
        const named = [...SUMMARIES, ...UNCERTAINTIES].join(', ');
        return link.reject(key, text, `it takes ${named}, none, or a percentile such as p99`);
      },
      title: (key: string) => link.text(key),
      type: (key: string) => link.oneOf(key, ['number', 'text']),
      mark: (key: string) => link.oneOf(key, MARK_READINGS),
    };
    let edits: ColumnEdits = new Map();
    for (const [field, read] of Object.entries(readers)) {
      for (const [name, value] of link.each<string>(`${field}.`, read))
        edits = withColumnEdit(edits, name, { [field]: value });
    }
    return edits;
  },
  write(edits, params) {
    for (const [name, edit] of edits) {
      for (const [field, value] of Object.entries(edit)) {
        if (typeof value === 'string') params.set(`${field}.${name}`, value);
      }
    }
  },
  fit(edits, { has, source, table }) {
    const usable = new Map<string, ColumnEdit>();
    for (const [name, edit] of edits) {
      const home = findColumn(source, name) ? source : table;
      const column = findColumn(home, name);
      const hasNumbers = column && givesNumbers(column, edit);
      const fields = Object.entries(edit).filter(([field, value]) => {
        const isOfNumbers = {
          kind: value === 'metric',
          type: value === 'number',
          role: isFigureRole(value),
          mark: true,
        }[field];
        const needsNumbers = isOfNumbers && !hasNumbers;
        return has(`${field}.${name}`, name, needsNumbers ? 'number' : undefined, home);
      });
      if (fields.length > 0) usable.set(name, Object.fromEntries(fields));
    }
    return usable;
  },
  rename: renameKeys,
};

export const computedSlice: Slice<'shape', readonly ComputedColumn[]> = {
  section: 'shape',
  read(link) {
    const columns = [...link.each('calc.', (key) => link.text(key))].map(([name, formula]) => ({
      name,
      formula,
      unit: link.text(`calcunit.${name}`) ?? '',
      better: link.oneOf(`calcbetter.${name}`, ['min', 'max']) ?? 'min',
    }));
    const [extra] = columns.splice(MOST_COMPUTED_COLUMNS);
    if (extra) link.reject(`calc.${extra.name}`, extra.formula, TOO_MANY_FORMULAS);
    return columns;
  },
  write(columns, params) {
    for (const { name, formula, unit, better } of columns) {
      params.set(`calc.${name}`, formula);
      if (unit !== '') params.set(`calcunit.${name}`, unit);
      if (better === 'max') params.set(`calcbetter.${name}`, better);
    }
  },
  fit: (columns, { table, drop }) =>
    columns.filter(({ name, formula }) => {
      if (isFormula(findColumn(table, name))) return true;
      const problem = nameProblem(table, name) ?? readFormula(formula, table);
      return typeof problem === 'string' && drop(`calc.${name}`, problem, { item: name });
    }),
};
