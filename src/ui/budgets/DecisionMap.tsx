import { memo, useCallback, useMemo } from 'react';
import { looseSide, oppositeSide } from '../../engine/budgets';
import type { Side } from '../../engine/budgets';
import { premiseOf } from '../../engine/explain/decisionMap';
import { describeRange, shortNames } from '../../engine/explain/decisionMapWords';
import { sortedRows } from '../../engine/sortedRows';
import { titleOf } from '../../engine/table';
import type { Budget, Budgets, NumberColumn } from '../../engine/table';
import { selectSettledObjective } from '../../session/explainSelectors';
import { selectBudget, selectPick, selectTable } from '../../session/selectors';
import { edgesOf, trackOf } from '../scales/track';
import { useExplorer } from '../useExplorer';
import { useJob } from '../useJob';
import { useSize } from '../useSize';
import { NO_LIMIT_PX } from './useSliderDrag';

const PARTS = 64;
const CHARACTER_PX = 5.4;
const MOST_RANGES_SPOKEN = 8;

/** Divides a slider's track into the ranges over which each config wins. */
export const DecisionMap = memo(function DecisionMap({ column }: { column: NumberColumn }) {
  const side = useExplorer((state) => mappedSide(column, selectBudget(state, column.name)));
  const track = trackOf(column.values);
  const table = useExplorer(selectTable);
  const objective = useExplorer(selectSettledObjective);
  const input = useMemo(() => {
    const edges = edgesOf(track, PARTS);
    return objective && { objective, track: { column: column.name, side, edges } };
  }, [objective, column, side, track]);
  // A map does not depend on its own slider, so it stays true while that one is dragged.
  const restsOn = useCallback(
    (budgets: Budgets) => input && premiseOf(budgets, input.objective, input.track),
    [input],
  );
  const job = useJob('decisionMap', input, { premiseOf: restsOn });
  // The other handle's map would run the wrong way.
  const ranges = job.input?.track.side === side ? job.value : undefined;
  const isCurrent = job.current;
  const pick = useExplorer((state) => (isCurrent ? selectPick(state) : null));
  const [sizeRef, { width }] = useSize();
  const words = useMemo(
    () =>
      ranges && {
        names: shortNames(table, ranges),
        sentences: ranges.map((range) => describeRange(table, column, side, range)),
      },
    [ranges, table, column, side],
  );
  if (!ranges || !words) return null;

  const { names, sentences } = words;
  const spoken = sentences.slice(0, MOST_RANGES_SPOKEN);
  if (ranges.length > spoken.length) spoken.push('Further configs follow.');
  // "No limit" also admits rows without a measurement, so the last range may have to stop short.
  const overhang =
    sortedRows(column.values).length < table.rowCount ? NO_LIMIT_PX / 2 : NO_LIMIT_PX;
  // Distances run from the track's tight end.
  const distanceTo = (index: number) => {
    const range = ranges[index];
    if (!range) return width + overhang;
    const position = track.position(range.from);
    return (side === 'max' ? position : 1 - position) * width;
  };
  const place = (from: number, to: number) => ({
    [side === 'max' ? 'left' : 'right']: from,
    width: to - from,
  });

  return (
    <div
      ref={sizeRef}
      className={`decision-map ${side}${isCurrent ? '' : ' lagging'}`}
      role="img"
      aria-busy={!isCurrent}
      aria-label={`Winners by ${titleOf(column)} limit. ${spoken.join(' ') || 'Nothing fits at any limit.'}`}
    >
      <span className="none" style={place(0, distanceTo(0))} title="Nothing fits here">
        <span>{firstThatFits(['nothing fits'], distanceTo(0))}</span>
      </span>
      {ranges.map((range, index) => {
        const [from, to] = [distanceTo(index), distanceTo(index + 1)];
        const isPick = range.winners === 1 && range.row === pick;
        return (
          <span
            key={index}
            className={range.winners > 1 ? 'many' : isPick ? 'is-pick' : undefined}
            style={place(from, to)}
            title={sentences[index]}
          >
            {firstThatFits([names[index]!, isPick ? 'the pick' : ''], to - from)}
          </span>
        );
      })}
    </div>
  );
});

/** The handle that the strip is about: the metric's usual one, unless only the other is in use. */
function mappedSide(column: NumberColumn, budget: Budget): Side {
  const usual = looseSide(column);
  const other = oppositeSide(usual);
  return budget[usual] === undefined && budget[other] !== undefined ? other : usual;
}

function firstThatFits(labels: readonly string[], width: number): string | undefined {
  return labels.find((label) => (label.length + 1) * CHARACTER_PX < width);
}
