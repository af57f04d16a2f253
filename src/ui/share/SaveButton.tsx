import { useState } from 'react';
import type { ReactNode } from 'react';
import type { CallOptions } from '../../workers/WorkerClient';
import { Working } from '../kit/Working';

export interface SavedFile {
  readonly name: string;
  readonly blob: Blob;
}

interface Props {
  /** The accessible name, where the words on the button are not enough. */
  label?: string;
  primary?: boolean;
  disabled?: boolean;
  make: (options: CallOptions) => Promise<SavedFile>;
  children: ReactNode;
}

/** Makes a file and downloads it, or says why it could not. */
export function SaveButton({ label, primary = false, disabled, make, children }: Props) {
  const [work, setWork] = useState<{ controller: AbortController; fraction?: number }>();
  const [problem, setProblem] = useState<string>();
  const save = async () => {
    if (work) return;
    const controller = new AbortController();
    const { signal } = controller;
    setWork({ controller });
    setProblem(undefined);
    try {
      const file = await make({
        signal,
        onProgress: (fraction) => setWork({ controller, fraction }),
      });
      if (!signal.aborted) download(file);
    } catch (error) {
      if (!signal.aborted) setProblem(error instanceof Error ? error.message : String(error));
    }
    setWork(undefined);
  };
  return (
    <>
      <button
        className={primary ? 'button primary save' : 'button save'}
        aria-label={label}
        aria-busy={work !== undefined}
        disabled={disabled}
        onClick={save}
      >
        {children}
      </button>
      {work && (
        <Working
          task="Making the file"
          fraction={work.fraction}
          onCancel={() => work.controller.abort()}
        />
      )}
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
