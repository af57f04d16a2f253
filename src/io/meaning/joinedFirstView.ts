import { group } from 'd3-array';
import { MOST_LEADING_METRICS } from '../../engine/table';
import type { FirstView, Table } from '../../engine/table';
import type { Profile } from '../profiles/profile';
import { chooseFirstView } from './chooseFirstView';

/** The columns that one family of files brought to a join. */
export interface JoinedPart {
  readonly names: readonly string[];
  readonly profile: Profile | undefined;
}

const METRICS_OF_A_PART = 2;

/** Quality was joined to speed so as to be set against it, and so the table opens on some of each. */
export function joinedFirstView(
  { columns, firstView = {} }: Table,
  parts: readonly JoinedPart[],
): FirstView {
  const { objective, metrics = [] } = firstView;
  // One tool's own tables open as its profile says.
  if (parts.length < 2 || parts.every(({ profile }) => profile && profile === parts[0]!.profile))
    return firstView;
  const partOf = new Map(parts.flatMap((part) => part.names.map((name) => [name, part])));
  const columnsOf = group(columns, ({ name }) => partOf.get(name));
  const heads: string[][] = [];
  for (const part of parts) {
    const found = chooseFirstView(columnsOf.get(part) ?? [], part.profile);
    const [leads] = metrics.filter((name) => partOf.get(name) === part);
    const head = [...new Set([leads ?? [], found.metrics ?? []].flat())].slice(
      0,
      METRICS_OF_A_PART,
    );
    if (head.length > 0 && heads.push(head) === MOST_LEADING_METRICS) break;
  }
  const [first] = metrics;
  const firsts = heads.map((each) => each[0]!);
  const chosen = [...new Set([...metrics.slice(0, 1), ...firsts, ...heads.flat(), ...metrics])];
  const other = heads.find((each) => first && !each.includes(first))?.[0];
  const plots = objective && other ? [{ x: other, y: objective.column }] : [];
  return {
    ...firstView,
    metrics: chosen.slice(0, MOST_LEADING_METRICS),
    plots: [...plots, ...(firstView.plots ?? [])].slice(0, 2),
  };
}
