import './plots.css';
import { SlidersHorizontal } from 'lucide-react';
import { memo, useState } from 'react';
import { isNumberColumn } from '../../engine/table';
import { selectTable } from '../../session/selectors';
import { useActions, useAtRest, useExplorer } from '../useExplorer';
import { useSize } from '../useSize';
import { Plot } from './Plot';
import { unseenBudget } from './plotAxes';
import { usePlotSetup } from './usePlotSetup';

/** With less, a second plot would leave the main one under 640 px, so it comes only when asked for. */
const LEAST_ROOM_FOR_TWO = 1060;

export const Plots = memo(function Plots() {
  const hasNumbers = useExplorer((state) => selectTable(state).columns.some(isNumberColumn));
  return hasNumbers ? <OneOrTwo /> : <p className="soft">This table has no numbers to plot.</p>;
});

function OneOrTwo() {
  const { setDisplay } = useActions();
  const [sizeRef, { width }] = useSize();
  const [hasOptions, setOptions] = useState(false);
  const { plotCount, plots, embed } = useExplorer(({ view }) => view.display);
  const showsMore = useAtRest((state) => !!unseenBudget(selectTable(state), state.view));
  const isCalledFor =
    Object.values(plots[1]!).some((choice) => choice !== undefined) ||
    (showsMore && width >= LEAST_ROOM_FOR_TWO);
  const hasSecond = !embed && (plotCount ? plotCount === '2' : isCalledFor);
  const [first, second] = [usePlotSetup(0), usePlotSetup(1)];
  return (
    <div ref={sizeRef} className="plots">
      <Plot index={0} hasOptions={hasOptions} hasKey beside={hasSecond ? second : undefined}>
        {hasOptions && !embed && (
          <label className="plot-option">
            <input
              type="checkbox"
              checked={hasSecond}
              onChange={() => setDisplay({ plotCount: hasSecond ? '1' : '2' })}
            />
            Second plot
          </label>
        )}
        <button
          className="button quiet"
          aria-label="Plot options"
          aria-expanded={hasOptions}
          onClick={() => setOptions(!hasOptions)}
        >
          <SlidersHorizontal /> <span className="word">Options</span>
        </button>
      </Plot>
      {hasSecond && (
        <Plot index={1} hasOptions={hasOptions} hasLegend={first.color !== second.color} />
      )}
    </div>
  );
}
