import { useMemo } from 'react';
import { useShallow } from 'zustand/shallow';
import { selectTable } from '../../session/selectors';
import { useAtRest, useExplorer } from '../useExplorer';
import { axesOf } from './plotAxes';
import { plotSetup } from './plotSetup';

export function usePlotSetup(index: number) {
  const table = useExplorer(selectTable);
  const { x, y } = useAtRest(useShallow((state) => axesOf(selectTable(state), state.view, index)));
  const { xscale, yscale, color } = useExplorer(({ view }) => view.display.plots[index]!);
  return useMemo(
    () => plotSetup(table, { x, y }, { xscale, yscale, color }),
    [table, x, y, xscale, yscale, color],
  );
}
