import type { Filing } from '../engine/files';
import { reasonFor } from '../engine/fileWords';
import { countOf, formatCount } from '../engine/format';
import { shellWord } from '../io/export/shellWord';
import type { WhichFiles } from '../io/read/WhichFiles';
import { alignColumns } from './alignColumns';

const MOST_LISTED = 30;

/** Each file's fate, those that were left out first. Nothing where all were simply read. */
export function fateLines({ fates, families }: Filing): string[] {
  if (fates.every(({ fate }) => fate === 'read')) return [];
  const ordered = fates.toSorted((a, b) => Number(!a.why) - Number(!b.why));
  const rows = ordered.slice(0, MOST_LISTED).map((file) => {
    const on = file.fate === 'joined' && families[file.family!]!.joinedOn;
    const detail = on ? ` on ${on.join(', ')}` : file.why ? `: ${reasonFor(file)}` : '';
    return [file.path, formatCount(file.rows), `${file.fate}${detail}`];
  });
  const rest = fates.length - rows.length;
  return [
    ...alignColumns([['file', 'rows', 'fate'], ...rows]),
    ...(rest > 0 ? [`And ${countOf(rest, 'more file')}; --json lists them all.`] : []),
  ];
}

/** For each family, the command as it was typed, kept to those files. */
export function offerLines({ offers }: WhichFiles, args: readonly string[]): string[] {
  const typed = args.filter((word, at) => !/^--only(=|$)/.test(word) && args[at - 1] !== '--only');
  const end = typed.includes('--') ? typed.indexOf('--') : typed.length;
  return [
    ...offers.flatMap(({ summary, patterns }) => {
      const words = typed.toSpliced(end, 0, ...patterns.flatMap((each) => ['--only', each]));
      return ['', `  ${summary}`, `  paretoscope ${words.map(shellWord).join(' ')}`];
    }),
    '',
    'To join them, or to keep your choice, write a decision file: paretoscope init prints a start.',
  ];
}
