import './share.css';
import { Check, Copy } from 'lucide-react';
import { useRef, useState } from 'react';
import type { ReactNode } from 'react';

interface Props {
  label: string;
  text: string;
  rows: number;
  /** The button's words. */
  action: string;
  primary?: boolean;
  /** Further buttons. */
  children?: ReactNode;
}

/** Text to take elsewhere. It stays in sight, so it can be copied by hand where nothing else works. */
export function CopyField({ label, text, rows, action, primary = false, children }: Props) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [attempt, setAttempt] = useState<{ text: string; copied: boolean }>();
  const copied = attempt?.text === text ? attempt.copied : undefined;
  return (
    <div className="copy-field actions">
      <textarea
        ref={field}
        className="input"
        aria-label={label}
        readOnly
        rows={rows}
        value={text}
      />
      <button
        className={primary ? 'button primary' : 'button'}
        onClick={async () => setAttempt({ text, copied: await copyFrom(field.current!) })}
      >
        {copied ? <Check /> : <Copy />} {action}
      </button>
      {children}
      <span className="soft small" role="status">
        {copied === true && 'Copied.'}
        {copied === false && 'The clipboard is blocked. The text is selected: press Ctrl+C or ⌘C.'}
      </span>
    </div>
  );
}

async function copyFrom(field: HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain http and most frames have no clipboard API, but still let a page copy its selection.
    field.focus();
    field.select();
    return document.execCommand('copy');
  }
}
