import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

interface Props extends ComponentProps<'button'> {
  icon: LucideIcon;
  /** The accessible name, and the tooltip unless there is a `title`. */
  label: string;
  framed?: boolean;
}

export function IconButton({ icon: Icon, label, framed, className = '', ...button }: Props) {
  const look = `button icon ${framed ? '' : 'quiet'} ${className}`;
  return (
    <button className={look} aria-label={label} title={label} {...button}>
      <Icon />
    </button>
  );
}
