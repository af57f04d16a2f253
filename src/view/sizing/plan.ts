import { isOfferedRate, perSecondFactor } from '../../engine/curves/rates';
import { gpusOf, rateOf, secondsOf, tokensPerGpuOf } from '../../engine/deployment';
import type { RowFormula } from '../../engine/deployment';
import { formatNumber } from '../../engine/format';
import { apply, over, times } from '../../engine/formula/build';
import { evaluateFormula, tidy } from '../../engine/formula/evaluate';
import { columnsReadBy, quoteName, readFormula } from '../../engine/formula/parse';
import type { Formula } from '../../engine/formula/parse';
import { withDerivedNoise } from '../../engine/noise/derivedNoise';
import type { Problem } from '../../engine/problems';
import { unshaped } from '../../engine/shape/shaped';
import type { Shaped } from '../../engine/shape/shaped';
import { columnWithRole, findColumn, getColumn, isNumberColumn } from '../../engine/table';
import type { Column, NumberColumn, Table } from '../../engine/table';
import { columnOf } from '../computedColumns';
import type { ComputedColumn } from '../computedColumns';
import { describeLacking } from '../lacking';
import { pricesByRow, readPriceList } from './prices';
import type { Sizing } from './sizingSlice';

export const HOURS_A_MONTH = 730;

const COLUMNS = {
  replicas_needed: { title: 'Replicas needed', unit: '', better: 'min' },
  gpus_needed: { title: 'GPUs needed', unit: '', better: 'min' },
  usd_per_month: { title: 'Monthly cost', unit: '$/month', better: 'min' },
  usd_per_mtok: { title: 'Token cost', unit: '$/Mtok', better: 'min' },
  tok_s_per_gpu: { title: 'Tokens per GPU', unit: 'tok/s/GPU', better: 'max' },
  tok_s_per_user: { title: 'Tokens per user', unit: 'tok/s/user', better: 'max' },
} as const;
export type SizingColumn = keyof typeof COLUMNS;

export function isSizingName(name: string): name is SizingColumn {
  return Object.hasOwn(COLUMNS, name);
}

/** The columns that sizing added and that tell the fleet's size and cost. */
export function fleetColumns(table: Table): NumberColumn[] {
  return table.columns
    .filter(isNumberColumn)
    .filter(({ name }) => isSizingName(name) && !name.startsWith('tok'))
    .filter(({ origin, formula }) => origin && formula === undefined);
}

interface Plan {
  readonly rate: RowFormula | null;
  readonly gpus: RowFormula | null;
  /** `keyedOn` is the column of a price list. */
  readonly price: (RowFormula & { readonly keyedOn?: Column }) | null;
  readonly tokens: RowFormula | null;
  /** Each column whose inputs exist. */
  readonly columns: ReadonlyMap<SizingColumn, RowFormula>;
  /** For each input that cannot be used, why. */
  readonly faults: ReadonlyMap<keyof Sizing, string>;
}

/** How each sizing column follows from the table and from what the user gave. */
export function planOf(table: Table, sizing: Sizing): Plan {
  const faults = new Map<keyof Sizing, string>();
  const given = (input: 'rate' | 'gpus' | 'price') => {
    const read = sizing[input] === null ? null : readTerm(table, input, sizing[input]);
    if (typeof read !== 'string') return read;
    faults.set(input, read);
    return null;
  };
  const gpus = given('gpus') ?? gpusOf(table);
  const rate = given('rate') ?? rateOf(table, gpus);
  const [price, tokens] = [given('price'), tokensPerGpuOf(table, gpus)];
  const { demand, headroom } = sizing;
  const tpot = columnWithRole(table, 'tpot');

  const columns = new Map<SizingColumn, RowFormula>();
  const add = (name: SizingColumn, formula: Formula, text: string) => {
    columns.set(name, { formula, text });
    return formula;
  };
  if (demand && !rate)
    faults.set('demand', 'no column says how many requests a second a run served.');
  if (demand && rate) {
    const usable = times(positive(rate.formula), 1 - (headroom ?? 0) / 100);
    const spare = headroom ? `, keeping ${formatNumber(headroom)}% spare` : '';
    const replicas = add(
      'replicas_needed',
      apply((needed) => Math.ceil(tidy(needed)), over(demand, usable)),
      `${formatNumber(demand)} req/s ÷ (${rate.text})${spare}, rounded up`,
    );
    const all =
      gpus && add('gpus_needed', times(replicas, gpus.formula), `Replicas × (${gpus.text})`);
    if (all && price) {
      const hourly = times(all, price.formula);
      add('usd_per_month', times(hourly, HOURS_A_MONTH), `GPUs × price × ${HOURS_A_MONTH} hours`);
    }
  }
  if (tokens && price) {
    const perHour = times(positive(tokens.formula), 3600 / 1e6);
    add('usd_per_mtok', over(price.formula, perHour), 'A million output tokens, at full use');
  }
  if (tokens) add('tok_s_per_gpu', tokens.formula, tokens.text);
  if (tpot) add('tok_s_per_user', over(1, positive(secondsOf(tpot))), `1 ÷ ${tpot.name}`);
  return { rate, gpus, price, tokens, columns, faults };
}

function positive(formula: Formula): Formula {
  return apply((value) => (value > 0 ? value : NaN), formula);
}

/** What the user typed for an input, or a sentence on what is wrong with it. */
export function readTerm(
  table: Table,
  input: 'rate' | 'gpus' | 'price',
  text: string,
): NonNullable<Plan['price']> | string {
  const list = input === 'price' ? readPriceList(text, table) : null;
  if (typeof list === 'string') return list;
  if (list)
    return { formula: { column: text, values: pricesByRow(list) }, text, keyedOn: list.column };

  const spelled = findColumn(table, text) ? quoteName(text) : text.replace(/^\s*\$(?=[\d.])/, '');
  const formula = readFormula(spelled, table);
  if (typeof formula === 'string') return formula;
  const inputs = columnsReadBy(formula);
  const offered = inputs.find((name) => isOfferedRate(getColumn(table, name)));
  if (input === 'rate' && offered)
    return `${offered} is the rate that was offered, which a run may not have kept up with. Name the rate that it achieved.`;
  // A lone column has a unit, which may be requests a minute.
  const factor = (input === 'rate' && perSecondFactor(findColumn(table, text)?.unit ?? '')) || 1;
  const usable =
    input === 'price'
      ? apply((value) => (value >= 0 ? value : NaN), formula)
      : positive(times(formula, factor));
  if (inputs.length === 0 && Number.isNaN(evaluateFormula(usable, 1)[0]))
    return `it must be ${input === 'price' ? '0 or more' : 'above 0'}.`;
  return { formula: usable, text };
}

/**
 * The table with each sizing column whose inputs exist. A column that it has already, or that is
 * one of the user's `formulas`, stays theirs. Rows that lack an input are named in its warnings.
 */
export function withSizing(
  table: Table,
  sizing: Sizing,
  formulas: readonly ComputedColumn[],
): Shaped {
  const plan = planOf(table, sizing);
  const taken = [...plan.columns.keys()].filter(
    (name) => findColumn(table, name) ?? formulas.some((formula) => formula.name === name),
  );
  const added = [...plan.columns]
    .filter(([name]) => !taken.includes(name))
    .map(([name, { formula, text }]) =>
      withDerivedNoise(
        columnOf(table, name, formula, { ...COLUMNS[name], description: text }),
        table,
        columnsReadBy(formula),
        (moved) =>
          evaluateFormula(
            (planOf(moved, sizing).columns.get(name) ?? { formula }).formula,
            moved.rowCount,
          ),
      ),
    );
  const lacking = (term: Plan['price'], what: string) =>
    term
      ? describeLacking(table, evaluateFormula(term.formula, table.rowCount), what, term.keyedOn)
      : [];
  const warnings = [
    ...lacking(plan.price, 'price'),
    ...lacking(sizing.demand ? plan.rate : null, 'achieved rate'),
    ...lacking((sizing.demand ?? plan.price) ? plan.gpus : null, 'count of GPUs'),
    ...taken
      .filter((name) => !name.startsWith('tok'))
      .map((name) => `${name} is the table's own column, so sizing leaves it as it is.`),
    ...table.warnings,
  ];
  const problems = [...plan.faults].map(([input, fault]): Problem => ({
    about: { key: `size.${input}`, value: String(sizing[input]), item: input },
    cause: fault,
    remedies:
      input === 'demand' ? [{ step: 'name the column or formula that does', means: 'rate' }] : [],
    dropped: true,
  }));
  return unshaped({ ...table, columns: [...table.columns, ...added], warnings }, problems);
}
