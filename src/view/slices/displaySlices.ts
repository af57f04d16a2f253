import { numberText } from '../../engine/table';
import type { Objective } from '../../engine/table';
import type { Slice } from './slice';

export type ScaleType = 'linear' | 'log';

/** What the user chose for a plot. Whatever is absent follows the table. */
export interface PlotChoice {
  readonly x?: string;
  readonly y?: string;
  readonly xscale?: ScaleType;
  readonly yscale?: ScaleType;
  /** A column, or `''` for no colouring. */
  readonly color?: string;
}

export const TABS = ['plots', 'requests', 'why', 'compare', 'noise', 'groups', 'parallel'] as const;
export type Tab = (typeof TABS)[number];

const SCALES = ['linear', 'log'] as const;

export const plotsSlice: Slice<'display', readonly PlotChoice[]> = {
  section: 'display',
  read: (link) =>
    [1, 2].map((number) => ({
      x: link.text(`x${number}`),
      y: link.text(`y${number}`),
      xscale: link.oneOf(`xscale${number}`, SCALES),
      yscale: link.oneOf(`yscale${number}`, SCALES),
      color: link.text(`color${number}`),
    })),
  write(plots, params) {
    plots.forEach((plot, index) => {
      for (const [key, value] of Object.entries(plot)) {
        if (typeof value === 'string') params.set(`${key}${index + 1}`, value);
      }
    });
  },
  fit: (plots, { has }) =>
    plots.map(({ x, y, color, ...plot }, index) => ({
      x: x && has(`x${index + 1}`, x, 'number') ? x : undefined,
      y: y && has(`y${index + 1}`, y, 'number') ? y : undefined,
      ...plot,
      color: !color || has(`color${index + 1}`, color) ? color : undefined,
    })),
  rename: (plots, renamed) =>
    plots.map((plot) => ({
      ...plot,
      x: renamed(plot.x),
      y: renamed(plot.y),
      color: renamed(plot.color),
    })),
};

/** In place of a column to sort by: the config's name. No column has an empty one. */
export const BY_NAME = '';

/** Null lists the pick, the other fitting configs, and then the rest. */
export const sortSlice: Slice<'display', Objective | null> = {
  section: 'display',
  read(link) {
    const column = link.text('sort');
    const direction = link.oneOf('order', ['asc', 'desc']) === 'desc' ? 'max' : 'min';
    return column === undefined ? null : { column, direction };
  },
  write(sort, params) {
    if (sort) params.set('sort', sort.column);
    if (sort?.direction === 'max') params.set('order', 'desc');
  },
  fit: (sort, { has }) =>
    sort && (sort.column === BY_NAME || has('sort', sort.column)) ? sort : null,
  rename: (sort, renamed) => sort && { ...sort, column: renamed(sort.column) },
};

export interface ComparisonChoice {
  /** The old table's short hash, or `builtin`. */
  readonly before: string | null;
  /** In per cent. Null leaves it at the default. */
  readonly tolerance: number | null;
}

const hashProblem = (hash: string) =>
  /^([\da-f]{16}|builtin)$/.test(hash) ? null : 'it takes the 16 characters that name a table';
export const toleranceProblem = (percent: number) =>
  percent >= 0 ? null : 'it takes 0 per cent or more.';

export const comparisonSlice: Slice<'display', ComparisonChoice> = {
  section: 'display',
  read: (link) => ({
    before: link.text('before', hashProblem) ?? null,
    tolerance: link.number('tolerance', toleranceProblem) ?? null,
  }),
  write({ before, tolerance }, params) {
    if (before !== null) params.set('before', before);
    if (tolerance !== null) params.set('tolerance', numberText(tolerance));
  },
};
