import './dialogs.css';
import { CircleAlert, FileQuestion, Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Status } from '../../session/state';
import { isPageTable, pageData, withoutDataKeys } from '../../session/tables/pageTable';
import { useActions, useExplorer } from '../useExplorer';
import { FilePickers } from './FilePickers';

export default function GateScreen({ gate }: { gate: NonNullable<Status['gate']> }) {
  switch (gate.kind) {
    case 'loading':
      return (
        <div className="gate stack appears-late">
          <p role="status">Loading the table…</p>
          <progress aria-label="Loading" />
          <div className="actions">
            <button className="button" onClick={gate.cancel}>
              Cancel
            </button>
          </div>
        </div>
      );
    case 'consent':
      return (
        <Card icon={<Globe />} title={`Load a table from ${gate.url.host}?`}>
          <p>This link keeps its data on another site:</p>
          <code>{gate.url.href}</code>
          <p className="soft">
            That site, and any that it redirects to, will see the request and your IP address. No
            cookies or logins are sent.
          </p>
          <div className="actions">
            <button className="button primary" onClick={gate.agree}>
              Load the table
            </button>
            <WayOut />
          </div>
        </Card>
      );
    case 'missing':
      return (
        <Card icon={<FileQuestion />} title="This link’s table is not in this browser">
          <p>
            The link names a table, but does not hold it. Open the same files, and the link’s
            budgets will apply to them.
          </p>
          <p className="soft">
            Or ask its sender for a link from Share, or for the HTML export. Both hold the data.
          </p>
          <div className="actions">
            <FilePickers />
            <WayOut link={gate.link} />
          </div>
        </Card>
      );
    case 'failed':
      return (
        <Card icon={<CircleAlert className="bad" />} title="The table could not be opened">
          <p>{gate.message}</p>
          {!gate.retry && (
            <p className="soft">
              Chat and mail programs sometimes cut long links. Copy the whole link again, or ask its
              sender for the HTML export.
            </p>
          )}
          <div className="actions">
            {gate.retry && (
              <button className="button primary" onClick={gate.retry}>
                Try again
              </button>
            )}
            <WayOut />
          </div>
        </Card>
      );
  }
}

function Card({ icon, title, children }: { icon: ReactNode; title: string; children: ReactNode }) {
  return (
    <div className="gate stack card" role="alert">
      <h2 className="row">
        {icon}
        {title}
      </h2>
      {children}
    </div>
  );
}

/** A page served on files that have changed since can take the old address's view along. */
function WayOut({ link = '' }: { link?: string }) {
  const { showLink, showBuiltinTable } = useActions();
  const failedItself = useExplorer((state) => isPageTable(state.data));
  return pageData() && !failedItself ? (
    <button className="button" onClick={() => showLink(withoutDataKeys(link))}>
      Use this page’s table
    </button>
  ) : (
    <button className="button" onClick={showBuiltinTable}>
      Show the built-in table
    </button>
  );
}
