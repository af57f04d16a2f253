import './dialogs.css';
import { useEffect, useState } from 'react';
import { LIMITS } from '../../io/read/limits';
import { Dialog } from '../kit/Dialog';
import { useActions, useSession } from '../useExplorer';
import { FilePickers } from './FilePickers';
import { pasted } from './openInput';
import { TableList } from './TableList';

interface Props {
  /** True while files are held over the page. */
  holding: boolean;
  onClose: () => void;
}

export default function OpenDialog({ holding, onClose }: Props) {
  const { status } = useSession();
  // However the files come, their progress shows on the page.
  useEffect(
    () =>
      status.subscribe(({ reading }, before) => {
        if (reading && reading.cancel !== before.reading?.cancel) onClose();
      }),
    [status, onClose],
  );
  return (
    <Dialog title="Open your measurements" onClose={onClose}>
      <div className={holding ? 'drop-zone holding' : 'drop-zone'}>
        <p>
          <strong>Drop files or a folder anywhere on the page</strong>
        </p>
        <div className="actions">
          <FilePickers />
        </div>
        <p className="soft small">
          CSV, Excel, JSON, Parquet, Markdown and text tables, and the results of vLLM, SGLang,
          llama-bench, Optuna and more, up to {LIMITS.fileBytes / 2 ** 20} MB a file. They never
          leave this browser.
        </p>
      </div>
      <PasteBox />
      <TableList onShown={onClose} />
    </Dialog>
  );
}

/** Outlives the dialog, so that text which was not read, or could not be, is still there. */
let draft = '';

function PasteBox() {
  const { openFiles } = useActions();
  const { status } = useSession();
  const [text, setText] = useState(draft);
  const open = async () => {
    await openFiles(...pasted(text));
    if (status.getState().readError === null) draft = '';
  };
  return (
    <div className="paste-box">
      <label className="field">
        <span className="field-label">Or paste cells from a spreadsheet</span>
        <textarea
          className="input"
          rows={3}
          wrap="off"
          spellCheck={false}
          placeholder={'config\tlatency_ms\tmemory_mb\nint8\t12.5\t\t480'}
          value={text}
          onChange={(event) => setText((draft = event.target.value))}
        />
      </label>
      <button className="button" disabled={text.trim() === ''} onClick={() => void open()}>
        Read the cells
      </button>
    </div>
  );
}
