import type { CSSProperties, ReactNode } from 'react';
import { ErrorBoundary } from './ErrorBoundary';

interface Props {
  /** The heading, and the region's accessible name. */
  name: string;
  /** Fills the rest of the heading's line. */
  aside?: ReactNode;
  className?: string;
  style?: CSSProperties;
  children: ReactNode;
}

export function Region({ name, aside, className = '', style, children }: Props) {
  return (
    <section className={`region ${className}`} style={style} aria-label={name}>
      <div className="region-head row">
        <h2>{name}</h2>
        {aside}
      </div>
      <ErrorBoundary>{children}</ErrorBoundary>
    </section>
  );
}
