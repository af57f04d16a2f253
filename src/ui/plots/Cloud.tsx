import { useCallback, useMemo, useSyncExternalStore } from 'react';
import { selectFilter, selectResult } from '../../session/selectors';
import { usePalette } from '../theme/theme';
import { useExplorer, useSession } from '../useExplorer';
import { useBuilt } from '../useJob';
import { follow } from '../useLive';
import { cloudPainter } from './cloudPainter';
import { FrontLine, useFront, useGoals } from './Front';
import type { PointsProps } from './Marks';
import { PixelGrid } from './PixelGrid';
import { PlotLabels } from './PlotLabels';

function dotRadiusFor(rowCount: number): number {
  return rowCount <= 3000 ? 2 : rowCount <= 15_000 ? 1 : 0;
}

/** Zooming, or moving to another screen, changes the pixel ratio and fires a resize. */
function onResize(listener: () => void): () => void {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

/** Every row of a large table as dots or as density, and their front. */
export function Cloud({ frame, colouring, isLabelled, estimate }: PointsProps) {
  const filter = useExplorer(selectFilter);
  const { table } = filter;
  const [goalX, goalY] = useGoals(frame);
  const pixelRatio = useSyncExternalStore(onResize, () => Math.min(devicePixelRatio, 3));
  const colourOf = usePalette();

  const build = useCallback(
    () => new PixelGrid(filter, frame, colouring, pixelRatio),
    [filter, frame, colouring, pixelRatio],
  );
  const grid = useBuilt(build, table.rowCount);
  const paint = useMemo(() => {
    const colours = {
      surface: colourOf('--surface'),
      over: colourOf('--faint'),
      groups: colouring.groups.map(({ colour }) => colourOf(colour)),
    };
    return grid && cloudPainter(grid, colours, dotRadiusFor(table.rowCount));
  }, [grid, colouring, colourOf, table]);

  const { store } = useSession();
  const canvasRef = useCallback(
    (canvas: HTMLCanvasElement) =>
      follow(store, selectResult, () => canvas.getContext('2d')!.putImageData(paint!(), 0, 0)),
    [store, paint],
  );
  const front = useFront(
    useCallback(() => grid?.front(goalX.direction, goalY.direction) ?? [], [grid, goalX, goalY]),
  );

  if (!grid) return null;
  return (
    <>
      <canvas ref={canvasRef} width={grid.width} height={grid.height} aria-hidden="true" />
      <svg className="cloud-front" aria-hidden="true">
        <FrontLine points={front} direction={goalX.direction} dotRadius={2.5} />
        {isLabelled && <PlotLabels frame={frame} front={front} estimate={estimate} />}
      </svg>
    </>
  );
}
