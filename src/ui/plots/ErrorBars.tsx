import { useMemo } from 'react';
import type { ErrorBar } from '../../engine/explain/errorBars';
import { limitsOnRepeats } from '../../engine/noise/noiseModel';
import { clamp } from '../../engine/numbers';
import { selectSettledObjective } from '../../session/explainSelectors';
import { selectTable } from '../../session/selectors';
import { useExplorer } from '../useExplorer';
import { useHasNoise } from '../useHasNoise';
import { useJob } from '../useJob';
import type { PlotAxis, PlotFrame } from './frame';
import { useGoals } from './Front';

const CAP_PX = 3;

/** Whiskers around fitting configs whose noise is known. An assumed one is dashed. */
export function ErrorBars({ frame, pickOnly }: { frame: PlotFrame; pickOnly: boolean }) {
  const { x, y } = frame;
  const axes = useGoals(frame);
  const objective = useExplorer(selectSettledObjective);
  const options = useExplorer((state) => state.view.question.noise);
  const hasNoise = useHasNoise([x.column.name, y.column.name]);
  const input = useMemo(
    () => (hasNoise && objective ? { axes, objective, options, pickOnly } : null),
    [hasNoise, axes, objective, options, pickOnly],
  );
  // A budget on a repeat's number also decides which runs make up a bar.
  const limitsRuns = useExplorer(
    (state) => limitsOnRepeats(selectTable(state), state.view.question.budgets).length > 0,
  );
  const { value: crosses, current } = useJob('errorBars', input, { restsOnFits: !limitsRuns });
  if (!crosses || !current) return null;

  // A few paths hold them all, which costs a drag far less than an element for each.
  return [false, true].map((isPick) => {
    const whiskers = crosses
      .filter((cross) => cross.isPick === isPick)
      .flatMap((cross) => [
        whiskerOf(cross.x, x, (along, aside) => `${along} ${y.pixel(cross.y.value) + aside}`),
        ...(x.column === y.column
          ? []
          : [
              whiskerOf(cross.y, y, (along, aside) => `${x.pixel(cross.x.value) + aside} ${along}`),
            ]),
      ]);
    const [solid, dashed] = (['solid', 'dashed'] as const).map((line) =>
      whiskers.map((whisker) => whisker[line]).join(''),
    );
    return (
      <g key={String(isPick)} className={isPick ? 'error-bars is-pick' : 'error-bars'}>
        {solid && <path d={solid} />}
        {dashed && <path className="assumed" d={dashed} />}
      </g>
    );
  });
}

/** A bar that leaves the plot, or a log axis's range, runs to the edge uncapped. */
function whiskerOf(bar: ErrorBar, axis: PlotAxis, at: (along: number, aside: number) => string) {
  if (bar.low === bar.high) return { solid: '', dashed: '' };
  const ends = [axis.pixel(bar.low), axis.pixel(bar.high)];
  const within = (pixel: number) => clamp(pixel, 0, axis.length);
  const line = `M${ends.map((end) => at(within(end), 0)).join('L')}`;
  const caps = ends
    .filter((end) => within(end) === end)
    .map((end) => `M${at(end, -CAP_PX)}L${at(end, CAP_PX)}`)
    .join('');
  return bar.isAssumed ? { solid: caps, dashed: line } : { solid: line + caps, dashed: '' };
}
