import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Bar } from '../../engine/explain/errorBars';
import { selectSettledObjective } from '../../session/explainSelectors';
import type { PlotAxis, PlotFrame } from '../plots/frame';
import { useGoals } from '../plots/useGoals';
import { NO_BUDGET, useJob } from '../useJob';
import { useExplorer } from '../useExplorer';
import './slots.css';

const CAP_PX = 3;
const TRANSPOSE = 'matrix(0 1 1 0 0 0)';

export function useHasNoise(columns: readonly string[]): boolean {
  const input = useExplorer(useShallow(({ view }) => [view.question.noise, ...columns] as const));
  return useJob('hasNoise', input, { premiseOf: NO_BUDGET }).value ?? false;
}

/** Whiskers around fitting configs whose noise is known. An assumed one is dashed. */
export function ErrorBars({ frame, pickOnly }: { frame: PlotFrame; pickOnly: boolean }) {
  const { x, y } = frame;
  const axes = useGoals(frame);
  const objective = useExplorer(selectSettledObjective);
  const options = useExplorer((state) => state.view.question.noise);
  const hasNoise = useHasNoise([x.column.name, y.column.name]);
  const input = useMemo(
    () => (!hasNoise ? null : objective && { axes, objective, options, pickOnly }),
    [hasNoise, axes, objective, options, pickOnly],
  );
  const { value: crosses, current } = useJob('errorBars', input);
  if (!crosses || !current) return null;

  return crosses.map((cross, index) => (
    <g key={index} className={cross.isPick ? 'error-bars is-pick' : 'error-bars'}>
      <Whisker bar={cross.x} axis={x} transform={`translate(0 ${y.pixel(cross.y.mean)})`} />
      <Whisker
        bar={cross.y}
        axis={y}
        transform={`translate(${x.pixel(cross.x.mean)}) ${TRANSPOSE}`}
      />
    </g>
  ));
}

/** Drawn along x. A bar that leaves the plot, or a log axis's range, runs to the edge uncapped. */
function Whisker({ bar, axis, transform }: { bar: Bar; axis: PlotAxis; transform: string }) {
  if (bar.low === bar.high) return null;
  const ends = [axis.pixel(bar.low), axis.pixel(bar.high)];
  const within = (pixel: number) => Math.min(axis.length, Math.max(0, pixel));
  const caps = ends
    .filter((end) => within(end) === end)
    .map((end) => `M${end} ${-CAP_PX}V${CAP_PX}`);
  return (
    <g transform={transform}>
      <path
        className={bar.isAssumed ? 'assumed' : undefined}
        d={`M${ends.map(within).join(' 0H')}`}
      />
      <path d={caps.join('')} />
    </g>
  );
}
