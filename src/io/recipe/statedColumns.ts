/** The columns that a recipe adds: from paths, from `set`, from the keys of rows, and by `split`. */
import { noSuchWord } from '../../engine/columnCheck';
import { placeIn } from '../../engine/files';
import type { DecisionFile } from '../../engine/files';
import { guessKind, parseName } from '../meaning/parseName';
import { meaningOf } from '../meaning/priors';
import type { DescribedSheet } from '../meaning/priors';
import { GIVEN, LABEL } from '../profiles/profile';
import { Cells } from '../read/cells/Cells';
import type { Cell } from '../read/cells/Cells';
import { idOf } from '../read/combine/families';
import { checkTableSize } from '../read/limits';
import { fileNameOf, folderOf } from '../read/paths';
import { listed, quoted } from '../read/phrases';
import { ReadError } from '../read/ReadError';
import { namesOf, rowsOf } from '../read/sheet';
import { Pattern } from './Pattern';
import type { Captures } from './Pattern';

/**
 * With these columns first, in place of any of the same name. They say what was run, unless they
 * were `set` under the name of a result.
 */
function withStated(
  sheet: DescribedSheet,
  added: readonly (readonly [string, Cells])[],
  mayBeResult: (name: string) => boolean = () => false,
): DescribedSheet {
  if (added.length === 0) return sheet;
  const ids = new Set(added.map(([name]) => idOf(name)));
  const columns = new Map([
    ...added,
    ...[...sheet.columns].filter(([name]) => !ids.has(idOf(name))),
  ]);
  checkTableSize(sheet.path, sheet.rowCount, columns.size);
  const meanings = [...columns].map(([name, cells]) => {
    if (!ids.has(idOf(name))) return [name, sheet.meanings.get(name)!] as const;
    const isResult = mayBeResult(name) && guessKind(name) === 'metric' && !parseName(name).sort;
    // A tool's own word on such a column, as that it is a load, still holds.
    const known = sheet.meanings.get(name)?.facts;
    const facts = known?.kind && known.kind !== 'label' ? known : isResult ? {} : GIVEN;
    return [name, meaningOf(name, cells, facts)] as const;
  });
  const stated = [...new Set([...(sheet.stated ?? []), ...added.map(([name]) => name)])];
  return { ...sheet, columns, meanings: new Map(meanings), stated };
}

/** `cells` are the same for the whole file, and `rowKeys` name the columns that `rows` made. */
export function withRuling(
  sheet: DescribedSheet,
  cells: ReadonlyMap<string, Cell>,
  rowKeys: readonly string[],
  setNames: ReadonlySet<string>,
): DescribedSheet {
  if (cells.size + rowKeys.length === 0) return sheet;
  const constants = [...cells].map(
    ([name, cell]) => [name, Cells.from(sheet.rowCount, () => cell)] as const,
  );
  const keyed = [...sheet.columns].filter(([name]) => rowKeys.includes(name) && !cells.has(name));
  return withStated(sheet, [...constants, ...keyed], (name) => setNames.has(name));
}

/** Splits each column that the decision names. What does not match goes to `warnings`. */
export function withSplits(
  given: readonly DescribedSheet[],
  decision: DecisionFile,
  warnings: string[],
): readonly DescribedSheet[] {
  return Object.entries(decision.recipe.split ?? {}).reduce((sheets, [name, text]) => {
    const place = placeIn(decision, 'split', name);
    if (!sheets.some((sheet) => cellsToSplit(sheet, name))) {
      const names = [...new Set(sheets.flatMap(namesOf))];
      throw new ReadError(`${place}: ${noSuchWord('column', name, names)}`);
    }
    const splitter = new Splitter(name, new Pattern(text));
    const split = sheets.map((sheet) => splitter.split(sheet));
    const misfits = listed([...splitter.misfits].map(quoted));
    if (!splitter.hasMatched) warnings.push(`${place}: ${text} matches no cell of ${name}.`);
    else if (misfits) warnings.push(`${place}: ${text} does not match ${misfits} in ${name}.`);
    return split;
  }, given);
}

function cellsToSplit({ columns, path, rowCount }: DescribedSheet, name: string) {
  const own = [...columns].find(([each]) => idOf(each) === idOf(name))?.[1];
  const origin = name === 'file' ? fileNameOf(path) : name === 'folder' && folderOf(path);
  return own ?? (origin ? Cells.from(rowCount, () => origin) : undefined);
}

class Splitter {
  hasMatched = false;
  /** The texts that did not match, and so left a part empty. */
  readonly misfits = new Set<string>();
  private readonly known = new Map<Cell, Captures | undefined>();

  constructor(
    private readonly name: string,
    private readonly pattern: Pattern,
  ) {}

  split(sheet: DescribedSheet): DescribedSheet {
    const cells = cellsToSplit(sheet, this.name);
    if (!cells) return sheet;
    const captures = rowsOf(sheet).map((row) => this.capturesOf(cells.at(row)));
    const parts = this.pattern.names.map((part) => {
      const partAt = (row: number) => {
        const cell = cells.at(row);
        const value = captures[row]?.get(part) ?? sheet.columns.get(part)?.at(row) ?? '';
        if (value === '' && cell !== '' && !captures[row]) this.misfits.add(`${cell}`);
        return value;
      };
      return [part, Cells.from(sheet.rowCount, partAt)] as const;
    });
    const split = withStated(sheet, parts);
    if (!sheet.columns.has(this.name) || this.pattern.names.includes(this.name)) return split;
    if (
      !followsFrom(
        cells,
        parts.map(([, each]) => each),
        sheet,
      )
    )
      return split;
    // Left as a setting, the whole would keep a config apart from itself under another workload.
    const label = meaningOf(this.name, cells, LABEL);
    return { ...split, meanings: new Map(split.meanings).set(this.name, label) };
  }

  private capturesOf(cell: Cell): Captures | undefined {
    let captures = this.known.get(cell);
    if (!captures) this.known.set(cell, (captures = this.pattern.matchEnd(`${cell}`)));
    this.hasMatched ||= captures !== undefined;
    return captures;
  }
}

/** Whether rows with the same parts have the same whole. */
function followsFrom(whole: Cells, parts: readonly Cells[], sheet: DescribedSheet): boolean {
  const wholes = new Map<string, Cell>();
  return rowsOf(sheet).every((row) => {
    const key = parts.map((cells) => cells.at(row)).join('\n');
    if (!wholes.has(key)) wholes.set(key, whole.at(row));
    return wholes.get(key) === whole.at(row) && (key.trim() !== '' || whole.at(row) === '');
  });
}
