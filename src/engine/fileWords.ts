import type { FileFate, Omission } from './files';
import { countOf } from './format';
import type { Table } from './table';

const REASONS: Record<Omission, string> = {
  skipped: 'a rule skips it',
  unreadable: 'it cannot be read',
  unrelated: 'neither its measurements nor its configs match those of the other files',
  repeated: 'its runs are in other files too, and count once',
  summary: 'it only quotes the figures of other files',
  twin: 'it holds the same runs as another file, in another format',
  stage: 'it is about one stage of an ensemble',
};

/** Why a file was left out, without a capital. */
export function reasonFor({ why, fault }: FileFate): string | undefined {
  return fault ?? (why && `${REASONS[why]}.`);
}

/** What a user asked for, or loses nothing by, needs no warning. */
const WARNED: Partial<Record<Omission, string>> = {
  unrelated: 'neither the measurements nor the configs match those of the other files',
  repeated: 'runs that are in other files too, and were counted once',
  twin: 'the same runs in another format',
  stage: 'stages of an ensemble',
};
const MOST_NAMED = 4;
const MOST_FAULTS = 10;

/** Every warning from reading a table, those about the files that were left out first. */
export function warningsOf(table: Table): readonly string[] {
  const { files, warnings } = table;
  if (!files) return warnings;
  const unread = files.fates.filter(({ why }) => why === 'unreadable');
  const more = unread.length - MOST_FAULTS;
  const leftOut = Object.entries(WARNED).flatMap(([omission, reason]) => {
    const paths = files.fates.flatMap(({ path, why }) => (why === omission ? path : []));
    const rest = paths.length > MOST_NAMED ? ` and ${paths.length - MOST_NAMED} more` : '';
    const named = `${paths.slice(0, MOST_NAMED).join(', ')}${rest}`;
    return named ? `Left out, as ${reason}: ${named}.` : [];
  });
  return [
    ...unread.slice(0, MOST_FAULTS).map(({ fault }) => `A file was left out. ${fault}`),
    ...(more > 0 ? [`${countOf(more, 'more file')} could not be read.`] : []),
    ...leftOut,
    ...warnings,
  ];
}
