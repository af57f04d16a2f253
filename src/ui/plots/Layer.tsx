import { useState } from 'react';
import type { MouseEvent } from 'react';
import { selectResult, selectSelected } from '../../session/selectors';
import { MovesSlot } from '../diff/ComparisonSlot';
import { CurvesSlot, EstimateSlot } from '../sizing/slots';
import { useActions, useSession } from '../useExplorer';
import { BudgetLines } from './BudgetLines';
import { ZeroBreaks } from './Chart';
import type { Layout } from './Chart';
import { Cloud } from './Cloud';
import type { Colouring } from './colouring';
import { ErrorBars } from './ErrorBars';
import type { Point } from './frame';
import { Marks } from './Marks';
import { MOST_MARKS } from './plotSetup';
import { Rings } from './Rings';
import { rowsAt } from './rowsAt';
import { Tooltip } from './Tooltip';

interface Props {
  layout: Layout;
  colouring: Colouring;
  title: string;
  isLabelled: boolean;
}

/** Everything over the axes. Its parts follow the store one by one, so this renders seldom. */
export function Layer({ layout: { area, frame }, colouring, title, isLabelled }: Props) {
  const { selectRow, setHovered } = useActions();
  const { store } = useSession();
  const [pointed, setPointed] = useState<readonly number[]>([]);
  const [estimate, setEstimate] = useState<Point | null>(null);
  const { width, height } = area;
  const isDense = frame.x.column.values.length > MOST_MARKS;

  const point = (rows: readonly number[]) => {
    const selected = selectSelected(store.getState());
    setPointed((last) => (last.join() === rows.join() ? last : rows));
    setHovered(rows.find((row) => row === selected) ?? rows[0] ?? null);
  };
  const rowsUnder = ({ currentTarget, clientX, clientY }: MouseEvent) => {
    const box = currentTarget.getBoundingClientRect();
    const at = { x: clientX - box.left, y: clientY - box.top };
    return rowsAt(frame, selectResult(store.getState()), at);
  };
  // Each click on a pile of rows chooses the next one, and then none.
  const chooseNext = (event: MouseEvent) => {
    const rows = rowsUnder(event);
    const selected = selectSelected(store.getState());
    const next = rows[rows.indexOf(selected ?? -1) + 1] ?? null;
    if (next !== selected) selectRow(next);
    point(rows);
  };

  return (
    <div
      className={pointed.length > 0 ? 'plot-layer pointing' : 'plot-layer'}
      style={area}
      onPointerMove={(event) => event.buttons === 0 && point(rowsUnder(event))}
      onPointerLeave={() => point([])}
      onClick={chooseNext}
    >
      {isDense && <Cloud {...{ frame, colouring, isLabelled, estimate }} />}
      <svg className="plot-lines" aria-hidden="true">
        <CurvesSlot frame={frame} colouring={colouring} />
        <MovesSlot frame={frame} />
      </svg>
      <svg width={width} height={height} role="img" aria-label={`Scatter plot of ${title}`}>
        <ZeroBreaks frame={frame} />
        <BudgetLines frame={frame} />
        <ErrorBars frame={frame} pickOnly={isDense} />
        {!isDense && <Marks {...{ frame, colouring, isLabelled, estimate }} />}
        <EstimateSlot frame={frame} onPlaced={setEstimate} />
        <Rings frame={frame} hasCentres={isDense} />
      </svg>
      <Tooltip frame={frame} rows={pointed} />
    </div>
  );
}
