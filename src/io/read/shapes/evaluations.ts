import { rollup, sort } from 'd3-array';
import { keyOf } from '../../meaning/words';
import { PREFERRED_SCORES } from '../../profiles/lmEval';
import { Cells } from '../cells/Cells';
import { namesOf, withColumns } from '../sheet';
import type { Sheet } from '../sheet';

/** The layouts of evaluations: lm-evaluation-harness's, then LeRobot's. */

/** `results.TASK.METRIC`. From release 0.4 on, the metric is followed by `,FILTER`. */
const RESULT = /^results\.(.+)\.([^.]+)$/;
const MODEL_ARGUMENTS = 'config.model_args';

/** `pretrained=org/model,dtype=float16` as a column for each, as later releases write it. */
export function withModelArguments(sheet: Sheet): Sheet {
  const given = sheet.columns.get(MODEL_ARGUMENTS);
  if (!given) return sheet;
  const columns = new Map(sheet.columns);
  columns.delete(MODEL_ARGUMENTS);
  for (let row = 0; row < sheet.rowCount; row++) {
    for (const [, key, value] of `${given.at(row)}`.matchAll(/(?:^|,)\s*(\w+)=([^,]*)/g)) {
      const name = `${MODEL_ARGUMENTS}.${key}`;
      if (!columns.has(name)) columns.set(name, new Cells());
      if (columns.get(name)!.at(row) === '') columns.get(name)!.set(row, value!);
    }
  }
  return { ...sheet, columns };
}

/** Early releases name no groups, so this many tasks of one name count as the parts of one. */
const FEWEST_PARTS = 4;

/**
 * A table opens on its first scores. So each whole task's headline comes first, then its other
 * scores, then those of subtasks, of which MMLU alone has 57.
 */
export function withHeadlinesFirst(sheet: Sheet): Sheet {
  const names = namesOf(sheet);
  const taskOf = (name: string) => RESULT.exec(name)?.[1] ?? '';
  const familyOf = (task: string) => task.split(/[-_]/)[0]!;
  const tasks = new Set(names.map(taskOf));
  const sizes = rollup(tasks, (alike) => alike.length, familyOf);
  const isSubtask = (task: string) => {
    const alias = sheet.columns.get(`results.${task}.alias`)?.at(0);
    if (alias !== undefined) return `${alias}`.startsWith('-');
    return task !== familyOf(task) && sizes.get(familyOf(task))! >= FEWEST_PARTS;
  };

  const rankOf = (name: string) => PREFERRED_SCORES.findIndex((each) => each.test(keyOf(name)));
  const scores = sort(
    names.filter((name) => rankOf(name) >= 0),
    taskOf,
    rankOf,
  );
  const isHeadline = (name: string, at: number) => taskOf(name) !== taskOf(scores[at - 1] ?? '');
  const leading = sort([...scores.filter(isHeadline), ...scores], (name) =>
    isSubtask(taskOf(name)),
  );
  const ordered = [...leading, ...names];
  return { ...sheet, columns: new Map(ordered.map((name) => [name, sheet.columns.get(name)!])) };
}

/** Early releases of LeRobot list the episodes and do not count them. */
export function withEpisodeCount(sheet: Sheet): Sheet {
  const name = 'aggregated.n_episodes';
  if (!sheet.columns.has('aggregated.pc_success') || sheet.columns.has(name)) return sheet;
  // A few episodes have columns of their own, more are listed in one cell, and many are counted.
  const few = namesOf(sheet).filter((each) => /^per_episode\.\d+\.success$/.test(each)).length;
  const countAt = (row: number) => {
    const list = `${sheet.columns.get('per_episode')?.at(row) ?? ''}`.replaceAll(',', '');
    return few || Number(/^\[(\d+) items/.exec(list)?.[1] ?? list.split('{').length - 1) || '';
  };
  return withColumns(sheet, [[name, countAt]]);
}

/** The figures of a lone group of tasks are only the totals again. */
export function withoutDetails(sheet: Sheet): Sheet {
  const groupCount = namesOf(sheet).filter((name) =>
    /^per_group\..+\.pc_success$/.test(name),
  ).length;
  const details = groupCount > 1 ? /^per_episode/ : /^per_(episode|group)/;
  return { ...sheet, columns: new Map([...sheet.columns].filter(([name]) => !details.test(name))) };
}
