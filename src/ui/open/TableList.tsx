import { Trash2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { countOf } from '../../engine/format';
import { isInvented } from '../../engine/invented';
import { L4_TABLE } from '../../io/builtin/l4';
import { isPageTable, pageData } from '../../session/tables/pageTable';
import { listStoredTables } from '../../workers/tableStorage';
import type { StoredTableInfo } from '../../workers/tableStorage';
import { describeStored } from '../kit/describeStored';
import { IconButton } from '../kit/IconButton';
import { useActions, useExplorer, useStatus } from '../useExplorer';
import { example } from './openInput';

const SERVING = 'serving';

/** The tables that are at hand: the page's own, the examples and those stored here. */
export function TableList({ onShown }: { onShown: () => void }) {
  const { showLink, showBuiltinTable, showPageTable, openFiles, compareWith, removeTable } =
    useActions();
  const data = useExplorer((state) => state.data);
  const builtinIsOpen = useExplorer((state) => state.source === L4_TABLE);
  const exampleIsOpen = useExplorer(({ source }) => isInvented(source) && source.name === SERVING);
  const [stored, setStored] = useState<readonly StoredTableInfo[] | null>([]);
  const list = () => listStoredTables().then(setStored, () => setStored(null));
  // The open table may be on its way back into storage, and this changes once it is there.
  const unstored = useStatus((status) => status.unstored);
  useEffect(() => void list(), [unstored]);
  const hasOwnTable = useStatus(({ gate }) => gate === null) && !builtinIsOpen;
  const isOpen = (hash: string) => data.from === 'hash' && data.hash === hash;
  return (
    <div className="table-list">
      <h3>Tables at hand</h3>
      <ul>
        {pageData() && (
          <Item
            name="This page’s table"
            about="Came with the page"
            isOpen={isPageTable(data)}
            show={showPageTable}
            onShown={onShown}
          />
        )}
        <Item
          name={L4_TABLE.name}
          about={`Built in · ${countOf(L4_TABLE.rowCount, 'config')}`}
          isOpen={builtinIsOpen}
          show={showBuiltinTable}
          onShown={onShown}
        />
        <Item
          name="Serving a chat model"
          about="Example · invented figures"
          show={() => void openFiles(...example(SERVING))}
          onShown={onShown}
        />
        {exampleIsOpen && (
          <Item
            name="The same, after an upgrade"
            about="Example · invented figures"
            show={() => void openFiles(...example(`${SERVING}-rerun`))}
            onShown={onShown}
          />
        )}
        {stored?.map(({ hash, name, rowCount, openedAt }) => (
          <Item
            key={hash}
            name={name}
            about={describeStored({ hash, rowCount, openedAt })}
            isOpen={isOpen(hash)}
            show={() => showLink(`table=${hash}`)}
            onShown={onShown}
          >
            {hasOwnTable && !isOpen(hash) && (
              <button
                className="button quiet"
                aria-label={`Compare with ${name}`}
                title="Compare the open table with this older one"
                onClick={() => {
                  void compareWith(hash);
                  onShown();
                }}
              >
                Compare
              </button>
            )}
            <IconButton
              icon={Trash2}
              label={`Remove ${name} from this browser`}
              title="Remove from this browser"
              onClick={() => void removeTable(hash).then(list, list)}
            />
          </Item>
        ))}
      </ul>
      <p className="soft small">
        {stored
          ? 'The last tables that you opened are kept in this browser.'
          : 'This browser refuses storage here, so a table lasts until you reload.'}
      </p>
    </div>
  );
}

interface ItemProps {
  name: string;
  about: string;
  isOpen?: boolean;
  show: () => void;
  onShown: () => void;
  children?: ReactNode;
}

function Item({ name, about, isOpen, show, onShown, children }: ItemProps) {
  const choose = () => {
    // Showing the open table again would drop its budgets.
    if (!isOpen) show();
    onShown();
  };
  return (
    <li>
      <button className="table-choice row wraps" aria-current={isOpen} onClick={choose}>
        <strong className="clipped">{name}</strong>
        {isOpen && <span className="origin-tag">open</span>}
        <span className="soft small at-end">{about}</span>
      </button>
      {children}
    </li>
  );
}
