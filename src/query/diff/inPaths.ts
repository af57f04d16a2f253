/**
 * A table has columns only for what differs among its own files' names. Another measurement has
 * other files, so what the names say is looked up in the names themselves.
 */
import { identityOf } from '../../engine/configs';
import { fewestIdentifying } from '../../engine/diff/identity';
import { wordsByRow, wordsIn } from '../../engine/diff/pathNames';
import { isPath } from '../../engine/meaning';
import { memoizePer } from '../../engine/memoize';
import { sourceRowsOf } from '../../engine/shape/shaped';
import type { Table } from '../../engine/table';
import {
  changedWord,
  firstNaming,
  pathReader,
  withColumnsInPaths,
} from '../../io/read/combine/pathCells';
import { fileNameOf } from '../../io/read/paths';
import type { Answer } from '../answer';

const COMMIT_OR_BUILD = /^((?=.*\d)(?=.*[a-f])[\da-f]{7,40}|(build|nightly|job|pr)\d+)$/;
const lasting = (words: readonly string[]) => words.filter((each) => !COMMIT_OR_BUILD.test(each));

/**
 * The rows whose files could be called `text` among other files: their paths have its words, and
 * no more than all the paths have, so that `int8_awq` does not stand in for `int8` beside `fp16`.
 * On its own it may still be another config, so `strangeWord` gives its `awq`.
 */
export function pathTest(answer: Answer, name: string, text: string) {
  const { evaluator, view, shaped } = answer;
  const runs = withColumnsInPaths(evaluator.runs(view.shape), PLACES);
  const wanted = lasting(wordsIn(name === 'folder' ? text.slice(text.indexOf('/') + 1) : text));
  const hasWanted = (words: readonly string[]) => wanted.every((word) => words.includes(word));
  // The folder that holds them all counts only where nothing in it has the name.
  const inside = wordsByRow({ ...shaped, runs }, true);
  const words = (inside.some(hasWanted) ? inside : wordsByRow({ ...shaped, runs }, false)).map(
    lasting,
  );
  const stemOf = (word: string) => word.replace(/[\d.]+$/, '');
  const usual = [...new Set(words)]
    .map((list) => list.map(stemOf))
    .reduce((sofar, stems) => sofar.filter((stem) => stems.includes(stem)));
  const othersOf = (row: number) => words[row]!.filter((word) => !wanted.includes(word));
  return {
    meets: (row: number) =>
      wanted.length > 0 &&
      hasWanted(words[row]!) &&
      othersOf(row).every((word) => usual.includes(stemOf(word))),
    strangeWord(row: number) {
      const [path = ''] = pathsBehind(answer, row);
      const ofFile = name === 'folder' ? wordsIn(fileNameOf(path)) : [];
      return firstNaming(othersOf(row).filter((word) => !ofFile.includes(word)));
    },
  };
}

const PLACES = (['folder', 'file'] as const).map((role) => ({
  name: role,
  role,
  kind: 'label' as const,
  unit: '',
}));

export function changeInPaths(before: Answer, pick: number, after: Answer, row: number) {
  return changedWord(before.result.table, pathsBehind(before, pick), pathsBehind(after, row));
}

const needsPaths = memoizePer((table: Table) =>
  fewestIdentifying(identityOf(table), table.rowCount).needed.some(
    (column) => isPath(column) && column.kind === 'name',
  ),
);

/** A word that several configs' files all gained is a version. In a lone one's, it may make another config. */
export function wordGained(before: Answer, pick: number, after: Answer, row: number) {
  if (!needsPaths(before.result.table) || needsPaths(after.result.table)) return undefined;
  const old = [...pathsBehind(before, pick)].flatMap(wordsIn);
  const now = [...pathsBehind(after, row)].flatMap((path) => wordsIn(fileNameOf(path)));
  return firstNaming(lasting(now).filter((word) => !old.includes(word)));
}

function pathsBehind({ evaluator, view, shaped }: Answer, row: number): Set<string> {
  return new Set(sourceRowsOf(shaped, row).map(pathReader(evaluator.runs(view.shape))));
}
