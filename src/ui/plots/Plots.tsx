import './plots.css';
import { SlidersHorizontal } from 'lucide-react';
import { memo, useLayoutEffect, useState } from 'react';
import { useActions, useExplorer } from '../useExplorer';
import { useSize } from '../useSize';
import { Plot } from './Plot';
import { notePlotsWidth, usePlotCount } from './usePlotCount';
import { usePlotSetup } from './usePlotSetup';

export const Plots = memo(function Plots() {
  const count = usePlotCount();
  if (count === 0) return <p className="soft">This table has no numbers to plot.</p>;
  return <OneOrTwo hasSecond={count === 2} />;
});

function OneOrTwo({ hasSecond }: { hasSecond: boolean }) {
  const { setDisplay } = useActions();
  const [sizeRef, { width }] = useSize();
  useLayoutEffect(() => notePlotsWidth(width), [width]);
  const [hasOptions, setOptions] = useState(false);
  const embed = useExplorer(({ view }) => view.display.embed);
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
