import { countOf } from '../../../engine/format';
import { checkCellCount, checkTableCount, checkTableSize } from '../limits';
import { listed, quoted } from '../phrases';
import { ReadError } from '../ReadError';
import type { Sheet } from '../sheet';
import { withDittoCells } from './ditto';
import { sheetsOfGrid } from './grid';
import type { Source } from './source';
import { numberFormatsOf } from './xlsxNumbers';
import { openPackage, stringPartOf } from './xlsxPackage';
import type { Walk } from './xlsxPackage';
import { readWorksheet } from './xlsxWorksheet';

/** A filled cell takes a few bytes of the file, so only a table that is all but empty has more. */
const CELLS_PER_BYTE = 100;
const FREE_CELLS = 500_000;

/** Excel workbooks (ECMA-376): every visible worksheet, with its numbers as their formats show them. */
export function readXlsx(bytes: Uint8Array, { path, onProgress }: Source): Sheet[] {
  const walk = openPackage(path, bytes);
  const mostCells = FREE_CELLS + CELLS_PER_BYTE * bytes.length;
  const { tabs, from1904, asksToCompute } = readWorkbook(path, walk);
  const formats = numberFormatsOf(walk, from1904);
  const lookups = { strings: sharedStringsOf(walk), formats, asksToCompute };
  const warnings: string[] = [];
  let cellCount = 0;
  const sheets = tabs.flatMap(({ title, part, isHidden }, at) => {
    if (isHidden) return [];
    const { rows, rowCount, width, uncomputed } = readWorksheet(walk, part, lookups, (share) =>
      onProgress((at + share) / tabs.length),
    );
    checkTableSize(path, rowCount - 1, width);
    checkCellCount(path, (cellCount += (rowCount - 1) * width));
    if (cellCount > mostCells) {
      throw new ReadError(
        `${path}: ${quoted(title)} spans ${countOf(rowCount, 'row')} of ${countOf(width, 'cell')}, ` +
          'nearly all of them empty. Copy the table to a new workbook, or save it as CSV.',
      );
    }
    if (uncomputed > 0) {
      warnings.push(
        `${path}: the formulas of ${countOf(uncomputed, 'cell')} in ${quoted(title)} were never ` +
          'computed, so they count as no measurement. Open the workbook in a spreadsheet and save it.',
      );
    }
    return sheetsOfGrid(rows, { path }).map((sheet) => withDittoCells(onTab(sheet, title)));
  });
  const hidden = tabs.filter(({ isHidden }) => isHidden).map(({ title }) => quoted(title));
  if (hidden.length > 0) {
    warnings.push(
      `${path}: hidden sheets were left out: ${listed(hidden)}. Unhide one to read it.`,
    );
  }
  return [...sheets, { path, rowCount: 0, columns: new Map(), warnings }];
}

function readWorkbook(path: string, walk: Walk) {
  const parts = new Map<string | undefined, string>();
  walk('xl/_rels/workbook.xml.rels', ({ attributes: { Id, Type, Target = '' } }) => {
    if (Type?.endsWith('/worksheet')) parts.set(Id, Target.replace(/^(\/?xl\/)?/, 'xl/'));
  });
  const tabs: { title: string; part: string; isHidden: boolean }[] = [];
  let [from1904, asksToCompute] = [false, false];
  walk('xl/workbook.xml', ({ name, attributes }) => {
    from1904 ||= /1|true/.test(attributes.date1904 ?? '');
    asksToCompute ||= /1|true/.test(attributes.fullCalcOnLoad ?? '');
    const part = parts.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1]);
    // Tabs that share a part would have it read again and again.
    if (name !== 'sheet' || !part || tabs.some((tab) => tab.part === part)) return;
    const isHidden = /hidden/i.test(attributes.state ?? '');
    checkTableCount(path, tabs.push({ title: attributes.name ?? '', part, isHidden }));
  });
  return { tabs, from1904, asksToCompute };
}

function sharedStringsOf(walk: Walk): string[] {
  const strings: string[] = [];
  let string = '';
  walk('xl/sharedStrings.xml', (element) => {
    string += stringPartOf(element);
    if (element.name !== 'si') return;
    strings.push(string.trim());
    string = '';
  });
  return strings;
}

/** A block keeps its own title. The tab is then a heading above it, by which it can still be chosen. */
function onTab(sheet: Sheet, tab: string): Sheet {
  if (!sheet.title) return { ...sheet, title: tab };
  return { ...sheet, title: `${tab}, ${sheet.title}`, caption: `# ${tab}\n${sheet.caption}` };
}
