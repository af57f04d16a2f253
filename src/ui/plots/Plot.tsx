import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { shortLabels } from '../../engine/sharedText';
import { titleOf } from '../../engine/table';
import type { Column } from '../../engine/table';
import { selectTable } from '../../session/selectors';
import { columnOptions } from '../kit/columnOptions';
import { Select } from '../kit/Select';
import { withoutMiddle } from '../kit/textRoom';
import { useActions, useExplorer } from '../useExplorer';
import { useSize } from '../useSize';
import { Axes, layOut } from './Axes';
import { AxisControl } from './AxisControl';
import { colouringOf, NO_COLOURING } from './colouring';
import { Layer } from './Layer';
import { PlotKey } from './PlotKey';
import type { PlotSetup } from './plotSetup';
import { usePlotSetup } from './usePlotSetup';

interface Props {
  index: number;
  /** Shows the controls for its scales and its colour. */
  hasOptions?: boolean;
  hasLegend?: boolean;
  hasKey?: boolean;
  /** A second plot, which shares the key. */
  beside?: PlotSetup;
  /** Stands at the end of the line above the plot. */
  children?: ReactNode;
}

export function Plot(props: Props) {
  const { index, hasOptions = false, hasLegend = true, hasKey, beside, children } = props;
  const { setPlot } = useActions();
  const table = useExplorer(selectTable);
  const setup = usePlotSetup(index);
  const [sizeRef, size] = useSize();
  const layout = useMemo(() => layOut(setup, size), [setup, size]);
  const colouring = setup.color ? colouringOf(setup.color) : NO_COLOURING;
  const title = `${titleOf(setup.y.column)} against ${titleOf(setup.x.column)}`;
  const axis = (name: 'x' | 'y') => (
    <AxisControl {...{ index, name, table, hasOptions }} {...setup[name]} />
  );

  return (
    <figure className="plot" aria-label={title} data-plot={index + 1}>
      <div className="plot-bar">
        {axis('y')}
        {hasOptions && (
          <label className="plot-option">
            Colour
            <Select
              label={`Colour of plot ${index + 1}`}
              className="bare"
              options={[{ value: '', label: 'None' }, ...columnOptions(table.columns)]}
              value={setup.color?.name ?? ''}
              onChange={(name) => setPlot(index, { color: name })}
            />
          </label>
        )}
        {children}
      </div>
      <div ref={sizeRef} className="plot-chart">
        {layout && (
          <>
            <Axes layout={layout} />
            <Layer layout={layout} colouring={colouring} title={title} isLabelled={!!hasKey} />
          </>
        )}
      </div>
      <div className="plot-bar below">
        {hasLegend && setup.color && <Legend column={setup.color} />}
        {hasKey && (
          <PlotKey
            axes={[setup, beside ?? setup].flatMap(({ x, y }) => [x.column.name, y.column.name])}
          />
        )}
        {axis('x')}
      </div>
    </figure>
  );
}

function Legend({ column }: { column: Column }) {
  const { groups } = colouringOf(column);
  const labels = shortLabels(groups.map(({ label }) => label));
  return (
    <ul className="plot-key plot-legend" aria-label={`Colours by ${titleOf(column)}`}>
      {column.type === 'number' && <li>{titleOf(column)}</li>}
      {groups.map(({ label, colour, shape }, at) => (
        <li key={colour} title={label}>
          <svg viewBox="-6 -9 12 18" aria-hidden="true">
            <path className="mark fits" d={shape} style={{ color: `var(${colour})` }} />
          </svg>
          <span className="clipped">{withoutMiddle(labels[at]!, 26)}</span>
        </li>
      ))}
    </ul>
  );
}
