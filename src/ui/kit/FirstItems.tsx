import type { ReactNode } from 'react';
import { formatCount } from '../../engine/format';

interface Props {
  shown: readonly ReactNode[];
  /** How many there are in all. */
  count: number;
  label?: string;
}

/** The start of a list, and a last item that counts the rest. */
export function FirstItems({ shown, count, label }: Props) {
  return (
    <ul aria-label={label}>
      {shown.map((item, at) => (
        <li key={at}>{item}</li>
      ))}
      {count > shown.length && (
        <li className="the-rest">And {formatCount(count - shown.length)} more.</li>
      )}
    </ul>
  );
}
