import { Check, CircleHelp, Lock, X } from 'lucide-react';

const ICONS = { good: Check, bad: X, warn: CircleHelp, firm: Lock, plain: null };

export type Tone = keyof typeof ICONS;

export function Badge({ tone, children }: { tone: Tone; children: string }) {
  const Icon = ICONS[tone];
  return (
    <span className={`verdict-badge ${tone}`} data-tone={tone}>
      {Icon && <Icon />}
      {children}
    </span>
  );
}
