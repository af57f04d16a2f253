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

export const TABS = ['plots', 'why', 'compare', 'noise', 'groups', 'parallel'] as const;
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

/** Null shows a second plot where the view calls for one. */
export const plotCountSlice: Slice<'display', '1' | '2' | null> = {
  section: 'display',
  read: (link) => link.oneOf('plots', ['1', '2'] as const) ?? null,
  write: (count, params) => count && params.set('plots', count),
};

export const tabSlice: Slice<'display', Tab> = {
  section: 'display',
  read: (link) => link.oneOf('tab', TABS) ?? 'plots',
  write: (tab, params) => tab !== 'plots' && params.set('tab', tab),
};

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
  fit: (sort, { has }) => (sort && has('sort', sort.column) ? sort : null),
  rename: (sort, renamed) => sort && { ...sort, column: renamed(sort.column) },
};
