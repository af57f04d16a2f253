import { useMemo } from 'react';
import { namingColumnsOf } from '../../engine/names';
import { allRows } from '../../engine/partition';
import { fittingFirstList, orderBy, orderByAll, plainList } from '../../engine/rowOrder';
import type { RowList } from '../../engine/rowOrder';
import { getColumn } from '../../engine/table';
import { selectFilter, selectFrontObjectives, selectPick } from '../../session/selectors';
import { BY_NAME } from '../../view/slices/displaySlices';
import { useExplorer } from '../useExplorer';
import { useJob } from '../useJob';

/** The rows in the order that the table lists them. `current` is false while the front lags. */
export function useRowList(): { list: RowList; current: boolean } {
  const filter = useExplorer(selectFilter);
  const pick = useExplorer(selectPick);
  const objective = useExplorer(({ view }) => view.question.objective);
  const sort = useExplorer((state) => state.view.display.sort);
  const frontObjectives = useExplorer((state) =>
    state.view.display.frontOnly ? selectFrontObjectives(state) : null,
  );
  const { value: front, current } = useJob('front', frontObjectives);

  const { table } = filter;
  const by = sort ?? objective;
  const order = useMemo(() => {
    if (!by) return allRows(table.rowCount);
    return by.column === BY_NAME
      ? orderByAll(namingColumnsOf(table), table.rowCount, by.direction)
      : orderBy(getColumn(table, by.column), by.direction);
  }, [table, by]);
  const chosenList = useMemo(() => {
    if (!frontObjectives) return sort && plainList(order);
    const isOnFront = new Uint8Array(order.length);
    for (const row of front ?? []) isOnFront[row] = 1;
    return plainList(order.filter((row) => isOnFront[row]));
  }, [order, sort, frontObjectives, front]);

  const list = useMemo(
    () => chosenList ?? fittingFirstList(order, filter, pick),
    [chosenList, order, filter, pick],
  );
  return { list, current };
}
