import { create } from 'zustand';
import { isNumberColumn } from '../../engine/table';
import { selectTable } from '../../session/selectors';
import { useAtRest, useExplorer } from '../useExplorer';
import { unseenBudget } from './plotAxes';

/** With less, a second plot would leave the main one under 640 px, so it comes only when asked for. */
const LEAST_ROOM_FOR_TWO = 1060;

const useHasRoom = create(() => false);

/** The plots say how wide they are, and that stands while another view is open. */
export function notePlotsWidth(width: number): void {
  if (width > 0) useHasRoom.setState(width >= LEAST_ROOM_FOR_TWO, true);
}

/** How many plots are on screen. A second comes unasked where it shows a budget that the first does not. */
export function usePlotCount(): number {
  const hasNumbers = useExplorer((state) => selectTable(state).columns.some(isNumberColumn));
  const { plotCount, plots, embed } = useExplorer(({ view }) => view.display);
  const showsMore = useAtRest((state) => !!unseenBudget(selectTable(state), state.view));
  const hasRoom = useHasRoom();
  if (!hasNumbers) return 0;
  const isCalledFor =
    Object.values(plots[1]!).some((choice) => choice !== undefined) || (showsMore && hasRoom);
  return !embed && (plotCount ? plotCount === '2' : isCalledFor) ? 2 : 1;
}
