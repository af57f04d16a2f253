import { CircleAlert, Info, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from './IconButton';

const ICONS = { info: Info, warn: TriangleAlert, bad: CircleAlert };

interface Props {
  tone?: keyof typeof ICONS;
  onDismiss?: () => void;
  children: ReactNode;
}

export function Notice({ tone = 'info', onDismiss, children }: Props) {
  const Icon = ICONS[tone];
  return (
    <div className="notice" data-tone={tone} role={tone === 'bad' ? 'alert' : 'status'}>
      <Icon className={tone} />
      <div className="notice-text">{children}</div>
      {onDismiss && <IconButton icon={X} label="Dismiss" onClick={onDismiss} />}
    </div>
  );
}
