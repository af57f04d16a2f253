import { splitShared } from '../../engine/sharedText';
import type { Column } from '../../engine/table';
import { digitWidths } from './textRoom';

const LONGEST_WHOLE = 24;
const KEPT_AT_END = 14;

export function isLong(column: Column | undefined, text: string): boolean {
  return column?.type === 'text' && text.length > LONGEST_WHOLE;
}

/**
 * A cell's text for a line that may be too short for it. What the whole column shares gives way
 * first, and then the middle, so that the part that differs stays in sight.
 *
 * @param beside The other text that stands in the line.
 */
export function LongText({
  column,
  text,
  beside = '',
}: {
  column?: Column;
  text: string;
  beside?: string;
}) {
  // A bare string would pass by the cleaning of control characters.
  if (!isLong(column, text)) return <>{text}</>;
  const [head, own, tail] = splitShared(column, text);
  const middle =
    own.length > LONGEST_WHOLE ? own.slice(0, -KEPT_AT_END).replace(/\p{Cs}$/u, '') : '';
  const cut = (part: string, least: string, after: string) =>
    part && (
      <span
        className="gives-way"
        style={{ maxWidth: `max(${least}, 100% - ${digitWidths(after + beside)}ch)` }}
      >
        {part}
      </span>
    );
  return (
    <>
      {cut(head, '3ch', own)}
      {cut(middle, beside ? '30%' : '5ch', head.slice(0, 4) + own.slice(middle.length))}
      {own.slice(middle.length) + tail}
    </>
  );
}
