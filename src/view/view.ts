import { ratioName } from '../engine/baseline/ratios';
import { memoizePer } from '../engine/memoize';
import { LinkReader } from './link/LinkReader';
import { panelsSlice } from './panels/panelsSlice';
import { sizingSlice } from './sizing/sizingSlice';
import { baselineSlice, ratioOfSlice } from './slices/baselineSlices';
import { budgetsSlice, objectiveSlice } from './slices/budgetSlices';
import { computedSlice, editsSlice } from './slices/columnSlices';
import { comparisonSlice, plotsSlice, sortSlice, TABS } from './slices/displaySlices';
import { groupingSlice, noiseSlice } from './slices/explainSlices';
import { requestLimitsSlice } from './slices/requestLimitsSlice';
import { pinsSlice, selectedSlice } from './slices/rowSlices';
import { acrossSlice, bySlice, combineSlice, opensOnSlice, scopeSlice } from './slices/shapeSlices';
import { cellsSlice, choiceSlice, columnsSlice, flagSlice } from './slices/slice';
import type { Fitting, Renamed, Section, Slice } from './slices/slice';

/** Every field of the view, in the order that links list them. A new field is one more line. */
const SLICES = {
  objective: objectiveSlice,
  budgets: budgetsSlice,
  edits: editsSlice,
  scope: scopeSlice,
  combine: combineSlice,
  by: bySlice,
  across: acrossSlice,
  /** The workload to go back to: once it no longer stands side by side, or in the next table. */
  apart: cellsSlice('shape', 'apart.'),
  opensOn: opensOnSlice,
  requestLimits: requestLimitsSlice,
  baseline: baselineSlice,
  ratioOf: ratioOfSlice,
  sizing: sizingSlice,
  estimate: flagSlice('question', 'estimate'),
  /** Columns that were given a control beyond the table's leading ones. */
  controls: columnsSlice('display', 'show'),
  plots: plotsSlice,
  /** Null shows a second plot where the view calls for one. */
  plotCount: choiceSlice('display', 'plots', ['1', '2'], null),
  tab: choiceSlice('display', 'tab', TABS, 'plots'),
  sort: sortSlice,
  frontOnly: flagSlice('display', 'front'),
  /** Whether the table and the plots give metrics as ratios to the baseline. */
  ratios: flagSlice('display', 'ratios'),
  expanded: flagSlice('display', 'expand'),
  selected: selectedSlice,
  embed: flagSlice('display', 'embed'),
  computed: computedSlice,
  pins: pinsSlice,
  noise: noiseSlice,
  grouping: groupingSlice,
  panels: panelsSlice,
  comparison: comparisonSlice,
};

type Slices = typeof SLICES;
type Field = keyof Slices;
export type Fields = { readonly [Name in Field]: ReturnType<Slices[Name]['read']> };

/** Everything that the user chose, as one value. With the data, it decides the whole screen. */
export type View = {
  readonly [In in Section]: {
    readonly [Name in Field as Slices[Name]['section'] extends In ? Name : never]: Fields[Name];
  };
};

type AnySlice = Slice<Section, unknown>;
const ENTRIES = Object.entries(SLICES) as [Field, AnySlice][];

function valueIn(view: View, name: Field): unknown {
  return (view[SLICES[name].section] as Partial<Fields>)[name];
}

export function fieldsOf({ shape, question, display }: View): Fields {
  return { ...shape, ...question, ...display };
}

/** A section that nothing changes in stays the same object, which every cache relies on. */
export function withFields(view: View, change: Partial<Fields>): View {
  return (Object.entries(change) as [Field, unknown][]).reduce((sofar, [name, value]) => {
    const { section } = SLICES[name];
    const isSame = value === valueIn(sofar, name);
    return isSame ? sofar : { ...sofar, [section]: { ...sofar[section], [name]: value } };
  }, view);
}

function mapFields(view: View, map: (slice: AnySlice, value: unknown, name: Field) => unknown) {
  const mapped = ENTRIES.map(([name, slice]) => [name, map(slice, valueIn(view, name), name)]);
  return withFields(view, Object.fromEntries(mapped));
}

export function readView(link: LinkReader): View {
  const empty = { shape: {}, question: {}, display: {} } as View;
  return mapFields(empty, (slice) => slice.read(link));
}

/** What a link without keys asks for, before it is fitted to a table. */
export const BLANK_VIEW = readView(new LinkReader(''));

export function writeView(view: View, params: URLSearchParams): void {
  for (const [name, slice] of ENTRIES) slice.write(valueIn(view, name), params);
}

function write(slice: AnySlice, value: unknown): string {
  const params = new URLSearchParams();
  slice.write(value, params);
  return params.toString();
}

const writerOf = memoizePer((slice: AnySlice) =>
  memoizePer((value: object) => write(slice, value)),
);

/** Remembered, since each step of a drag compares the same fields, and one may hold a whole trace. */
function textOf(slice: AnySlice, value: unknown): string {
  return value instanceof Object ? writerOf(slice)(value) : write(slice, value);
}

/** `view`, with each field that says what `earlier`'s does replaced by that very object. */
export function reusing(earlier: View, view: View): View {
  return mapFields(earlier, (slice, before, name) => {
    const value = valueIn(view, name);
    return value === before || textOf(slice, value) === textOf(slice, before) ? before : value;
  });
}

/** A section without whatever the table cannot honour. */
export function fitSection<In extends Section>(section: In, part: View[In], fitting: Fitting) {
  const fitted = ENTRIES.filter(([, slice]) => slice.section === section).map(([name, slice]) => {
    const value = (part as Partial<Fields>)[name];
    fitting.field = name;
    return [name, slice.fit ? slice.fit(value, fitting) : value];
  });
  return Object.fromEntries(fitted) as View[In];
}

export function withColumnRenamed(view: View, from: string, to: string): View {
  // Its ratio to the baseline and its figures side by side are named after it.
  const renamed: Renamed = (name) =>
    name === from || name === ratioName(from) || name?.startsWith(`${from}@`)
      ? to + name!.slice(from.length)
      : name;
  return mapFields(view, (slice, value) => (slice.rename ? slice.rename(value, renamed) : value));
}

/** The same text for equal shapes. */
export const shapeKey = memoizePer((shape: View['shape']): string =>
  Object.entries(shape)
    .map(([name, value]) => textOf(SLICES[name as Field], value))
    .join('&'),
);
