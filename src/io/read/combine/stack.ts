import { meaningOf } from '../../meaning/priors';
import type { DescribedSheet, Prior } from '../../meaning/priors';
import { LABEL } from '../../profiles/profile';
import { Cells } from '../cells/Cells';
import type { Cell } from '../cells/Cells';
import { checkTableSize } from '../limits';
import { fileNameOf, folderOf, sharedStart } from '../paths';
import { freeName, turnCounter } from '../sheet';
import { idOf } from './families';
import { columnsInPaths } from './pathColumns';
import type { SheetColumn } from './pathColumns';

/** Stacks sheets, and adds columns for where each row came from and what its path says about it. */
export function stackWithOrigins(sheets: readonly DescribedSheet[]): DescribedSheet {
  const stacked = sheets.length === 1 ? sheets[0]! : stack(sheets);
  const [columns, meanings] = [new Map(stacked.columns), new Map(stacked.meanings)];
  for (const { name, cells, facts } of originsOf(sheets)) {
    checkTableSize(stacked.path, stacked.rowCount, columns.size + 1);
    const column = new Cells();
    let row = 0;
    sheets.forEach(({ rowCount }, at) => {
      for (const end = row + rowCount; row < end; row++) column.set(row, cells[at]!);
    });
    const free = freeName(name, columns);
    columns.set(free, column);
    meanings.set(free, meaningOf(free, column, facts));
  }
  return { ...stacked, columns, meanings, warnings: [] };
}

/** The sheets one under the other, with every column that any of them has. */
function stack(sheets: readonly DescribedSheet[]): DescribedSheet {
  const rowCount = sheets.reduce((sum, sheet) => sum + sheet.rowCount, 0);
  const columns = new Map<string, Cells>();
  const meanings = new Map<string, Prior>();
  const profile = sheets.find((sheet) => sheet.profile)?.profile;
  const nameById = new Map<string, string>();
  const unsettled = new Set<string>();
  let start = 0;
  for (const sheet of sheets) {
    sheet.columns.forEach((cells, own) => {
      let [name, stacked] = [own, columns.get(own)];
      const known = stacked ? undefined : nameById.get(idOf(own));
      if (known !== undefined && !sheet.columns.has(known))
        [name, stacked] = [known, columns.get(known)];
      if (!stacked) {
        checkTableSize('The table that these files make', rowCount, columns.size + 1);
        columns.set(name, (stacked = new Cells({ expectedRows: rowCount, isMarkInDoubt: true })));
        nameById.set(idOf(name), name);
        meanings.set(name, sheet.meanings.get(own)!);
        unsettled.add(name);
      }
      // A failed run's file may lack both the cells and the columns that its tool is known by.
      if (sheet.profile === profile && !cells.isEmpty && unsettled.delete(name))
        meanings.set(name, sheet.meanings.get(own)!);
      for (let row = 0; row < sheet.rowCount; row++) stacked.set(start + row, cells.at(row));
    });
    start += sheet.rowCount;
  }
  const { path, quantity } = sheets[0]!;
  return { path, quantity, rowCount, columns, meanings, profile, warnings: [] };
}

function originsOf(sheets: readonly DescribedSheet[]): SheetColumn[] {
  const paths = sheets.map(({ path }) => path);
  const fileCount = new Set(paths).size;
  const tables = fileCount < sheets.length ? [{ name: 'table', cells: tableNames(sheets) }] : [];
  const guessed = columnsInPaths(sheets);
  // What the user named in the paths needs no guess beside it.
  const stated = sheets.map(({ stated: names = [], columns: own }) =>
    names.map((name) => own.get(name)!.at(0)).join('\n'),
  );
  const isStated = sheets.every((sheet) => sheet.stated);
  const follows = (cells: readonly Cell[], keys: readonly string[]) =>
    isStated && new Set(keys).size === new Set(keys.map((key, at) => `${key}\n${cells[at]}`)).size;
  const columns = guessed.columns.filter(
    ({ name, cells }) => !(name.startsWith('file.') && follows(cells, stated)),
  );
  if (fileCount === 1) return [...tables, ...columns];
  const said = stated.map((key, at) => [key, ...columns.map(({ cells }) => cells[at])].join('\n'));
  // A file for each load must not make each load a config.
  const facts = guessed.sayAll || follows(paths, said) ? LABEL : {};
  const folders = paths.map((path) => folderOf(path).split('/'));
  const start = Math.max(0, sharedStart(folders) - 1);
  const cells = folders.map((each) => each.slice(start).join('/'));
  return [
    ...tables,
    { name: 'file', cells: paths.map(fileNameOf), facts },
    ...(paths.some(folderOf) ? [{ name: 'folder', cells, facts }] : []),
    ...columns,
  ];
}

function tableNames(sheets: readonly DescribedSheet[]): string[] {
  const turnOf = turnCounter();
  return sheets.map(({ path, title }) => {
    const count = turnOf(`${path}\n${title}`) + 1;
    return title && count === 1 ? title : `${title ?? 'table'} ${count}`;
  });
}
