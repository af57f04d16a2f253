import type { FileRule } from '../../engine/files';
import type { Cell } from '../read/cells/Cells';
import { Pattern } from './Pattern';
import type { Captures } from './Pattern';

/** What the rules say of one file. */
export interface Ruling {
  /** The indexes of the rules that match it. */
  readonly rules: readonly number[];
  readonly isSkipped: boolean;
  /** From the parts of its path, and from `set`. */
  readonly cells: ReadonlyMap<string, Cell>;
  /** The index of the rule that says where its rows are. */
  readonly rowsRule?: number;
}

/** Every rule that matches a file applies, later ones over earlier. The last one decides on skipping. */
export function rulingsOf(paths: readonly string[], rules: readonly FileRule[]): Ruling[] {
  const opened = openedFolderOf(paths);
  const matchers = rules.map(({ match }) => matcherOf(match, paths, opened));
  return paths.map((path) => {
    const cells = new Map<string, Cell>();
    const matching: number[] = [];
    matchers.forEach((match, at) => {
      const captures = match(path);
      if (!captures) return;
      for (const [name, cell] of [...captures, ...Object.entries(rules[at]!.set ?? {})])
        cells.set(name, String(cell));
      matching.push(at);
    });
    return {
      rules: matching,
      isSkipped: rules[matching.at(-1) ?? -1]?.skip === true,
      cells,
      rowsRule: matching.findLast((at) => rules[at]!.rows !== undefined),
    };
  });
}

/**
 * The opened folder is `results` today and `last-week` tomorrow, so its name is part of a match
 * only where the pattern needs it.
 */
export function matcherOf(text: string, paths: readonly string[], opened = openedFolderOf(paths)) {
  // As in a .gitignore, `logs/` stands for all that is in that folder.
  const pattern = new Pattern(text.endsWith('/') ? `${text}**` : text);
  return (path: string): Captures | undefined => {
    if (!pattern.mayMatch(path)) return undefined;
    return (
      pattern.matchEnd(path.slice(opened.length)) ?? (opened ? pattern.matchEnd(path) : undefined)
    );
  };
}

/** The top folder that all the files are in, with its slash, or else nothing. */
export function openedFolderOf(paths: readonly string[]): string {
  const top = paths[0]?.slice(0, paths[0].indexOf('/') + 1) ?? '';
  return paths.every((path) => path.startsWith(top)) ? top : '';
}
