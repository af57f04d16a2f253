/**
 * A table has columns only for what differs among its own files' names. Another measurement has
 * other files, so what the names say is looked up in the names themselves.
 */
import { wordsByRow, wordsIn } from '../../engine/diff/pathNames';
import { sourceRowsOf } from '../../engine/shape/shaped';
import { changedWord, pathReader, withColumnsInPaths } from '../../io/read/combine/pathCells';
import type { Answer } from '../answer';

const COMMIT_OR_BUILD = /^((?=.*\d)(?=.*[a-f])[\da-f]{7,40}|(build|nightly|job|pr)\d+)$/;

/**
 * The rows whose files would be called `text` among other files: their paths have its words, and
 * no more than all the paths have, so that `int8_awq` does not stand in for `int8` beside `fp16`.
 */
export function pathTest({ evaluator, view, shaped }: Answer, name: string, text: string) {
  const lasting = (words: readonly string[]) => words.filter((each) => !COMMIT_OR_BUILD.test(each));
  const runs = withColumnsInPaths(evaluator.runs(view.shape), PLACES);
  const words = wordsByRow({ ...shaped, runs }, false).map(lasting);
  const wanted = lasting(wordsIn(name === 'folder' ? text.slice(text.indexOf('/') + 1) : text));
  const stemOf = (word: string) => word.replace(/[\d.]+$/, '');
  const usual = [...new Set(words)]
    .map((list) => list.map(stemOf))
    .reduce((sofar, stems) => sofar.filter((stem) => stems.includes(stem)));
  return (row: number) =>
    wanted.length > 0 &&
    wanted.every((word) => words[row]!.includes(word)) &&
    words[row]!.every((word) => wanted.includes(word) || usual.includes(stemOf(word)));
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

function pathsBehind({ evaluator, view, shaped }: Answer, row: number): Set<string> {
  return new Set(sourceRowsOf(shaped, row).map(pathReader(evaluator.runs(view.shape))));
}
