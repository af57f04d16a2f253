import type { ReactNode } from 'react';
import { titleOf } from '../../engine/table';
import { selectTable } from '../../session/selectors';
import { columnOptions } from '../kit/columnOptions';
import { Select } from '../kit/Select';
import { useActions, useExplorer } from '../useExplorer';
import { AxisControl } from './AxisControl';
import { Chart } from './Chart';
import { colouringOf, NO_COLOURING } from './colouring';
import { Layer } from './Layer';
import { Legend, PlotKey } from './PlotKey';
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
  const colouring = setup.color ? colouringOf(setup.color) : NO_COLOURING;
  const up = setup.y.names ? 'Configs' : titleOf(setup.y.column);
  const title = `${up} against ${titleOf(setup.x.column)}`;
  const axis = (name: 'x' | 'y') => (
    <AxisControl
      {...{ index, name, hasOptions }}
      {...setup[name]}
      isRanking={!!setup[name].names}
    />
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
      <Chart setup={setup}>
        {(layout) => (
          <Layer {...{ layout, colouring, title }} isLabelled={!!hasKey && !setup.y.names} />
        )}
      </Chart>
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
