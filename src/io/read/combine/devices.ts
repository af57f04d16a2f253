import { groups, max, sum } from 'd3-array';
import { memoizeList } from '../../../engine/memoize';
import { toSureDigits } from '../../../engine/numbers';
import type { DescribedSheet } from '../../meaning/priors';
import { keyOf, words } from '../../meaning/words';
import { Cells } from '../cells/Cells';
import { parseQuantity } from '../cells/quantity';
import { mapColumns, rowsOf, turnCounter, withWarnings } from '../sheet';

const DEVICE = /^(gpu|device)_(uuid|id|index|idx)$/;
const TELEMETRY = words('mem memory vram util utilization power energy temp temperature clocks?');
const ADDS_UP = words('power energy');

const devicesAmong = memoizeList((names: readonly string[]) =>
  names.filter((name) => DEVICE.test(keyOf(name))),
);

/**
 * A table of telemetry may have a row for each GPU, so that a config would fit a budget on its idle
 * one. Those rows become one: their power added up, and all else of the busiest.
 */
export function withOneRowForAllDevices(sheet: DescribedSheet): DescribedSheet {
  const { columns, meanings } = sheet;
  const names = [...columns.keys()];
  const devices = devicesAmong(names);
  if (devices.length === 0) return sheet;
  const isFigure = (name: string) =>
    meanings.get(name)!.likelyKind === 'metric' ||
    (!meanings.get(name)!.broadKind && TELEMETRY.test(keyOf(name)));
  const keys = names.filter((name) => !isFigure(name) && !devices.includes(name));
  const isTelemetry = names.filter(isFigure).every((name) => TELEMETRY.test(keyOf(name)));
  if (keys.length === 0 || !isTelemetry) return sheet;

  // A device that comes up again begins the config's next run.
  const turnOf = turnCounter();
  const runs = groups(rowsOf(sheet), (row) => {
    const [config, device] = [keys, devices].map((some) =>
      some.map((name) => columns.get(name)!.at(row)).join('\n'),
    );
    return `${config}\n${turnOf(`${config}\n${device}`)}`;
  }).map(([, rows]) => rows);
  if (runs.length === sheet.rowCount) return sheet;

  const cellOf = (name: string, rows: readonly number[]) => {
    const cells = rows.map((row) => columns.get(name)!.at(row));
    if (devices.includes(name)) return cells.join(' ');
    const figures = isFigure(name) ? cells.flatMap((cell) => parseQuantity(`${cell}`) ?? []) : [];
    if (figures.length === 0) return cells[0]!;
    const values = figures.map((each) => each.value);
    const value = ADDS_UP.test(keyOf(name)) ? sum(values) : max(values)!;
    return `${toSureDigits(value)} ${figures[0]!.unit}`.trim();
  };
  const merged = mapColumns(sheet, (_, name) =>
    Cells.from(runs.length, (run) => cellOf(name, runs[run]!)),
  );
  const warning = `${sheet.path} has a row for each GPU. A config has the power of all its GPUs, and the other figures of the busiest.`;
  return withWarnings({ ...merged, rowCount: runs.length }, warning);
}
