import { useState } from 'react';
import type { ReactNode } from 'react';

export interface SavedFile {
  readonly name: string;
  readonly blob: Blob;
}

interface Props {
  /** The accessible name, where the words on the button are not enough. */
  label?: string;
  primary?: boolean;
  disabled?: boolean;
  make: () => Promise<SavedFile>;
  children: ReactNode;
}

/** Makes a file and downloads it, or says why it could not. */
export function SaveButton({ label, primary = false, disabled, make, children }: Props) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const save = async () => {
    if (busy) return;
    setBusy(true);
    setProblem(undefined);
    try {
      download(await make());
    } catch (error) {
      setProblem(error instanceof Error ? error.message : String(error));
    }
    setBusy(false);
  };
  return (
    <>
      <button
        className={primary ? 'button primary save' : 'button save'}
        aria-label={label}
        aria-busy={busy}
        disabled={disabled}
        onClick={save}
      >
        {children}
      </button>
      {problem && (
        <span className="field-problem" role="alert">
          {problem}
        </span>
      )}
    </>
  );
}

/** No event says when the browser has finished reading the blob. */
const KEEP_BLOB_MS = 60_000;

function download({ name, blob }: SavedFile): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_BLOB_MS);
}
