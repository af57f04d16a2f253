import { useShallow } from 'zustand/shallow';
import { NO_TABLE } from '../../session/tables/tableActions';
import { describeOnPage, isWaiting } from '../../view/problemWords';
import { FirstItems } from '../kit/FirstItems';
import { Notice } from '../kit/Notice';
import { useActions, useExplorer, useStatus } from '../useExplorer';

const MOST_LISTED = 8;

export function LinkProblems() {
  const { dismissLinkProblems, dismissNotice, dismissAwaited } = useActions();
  const problems = useExplorer((state) => state.linkProblems);
  const notice = useExplorer((state) => state.notice);
  const isAwaiting = useStatus(({ awaited }) => awaited?.isApplied === false);
  const heading = 'Part of this link could not be used. The rest applies.';
  return (
    <>
      {problems.length > 0 && (
        <ListNotice heading={heading} items={problems} onDismiss={dismissLinkProblems} />
      )}
      {isAwaiting && (
        <Notice tone="warn" onDismiss={dismissAwaited}>
          These files are not the data that the link is about. Its view waits, and applies once you
          open that.
        </Notice>
      )}
      <Waiting />
      {notice && <ListNotice {...notice} onDismiss={dismissNotice} />}
    </>
  );
}

/** What the user set and the table cannot honour just now. It applies again as soon as it can. */
function Waiting() {
  const { forgetWaiting } = useActions();
  const items = useExplorer(
    useShallow(({ source, problems }) =>
      source === NO_TABLE
        ? []
        : [...new Set(problems.filter(isWaiting).map((each) => describeOnPage(each, source)))],
    ),
  );
  if (items.length === 0) return null;
  const isOne = items.length === 1;
  return (
    <Notice tone="warn">
      {isOne ? 'This waits until it can apply' : 'These wait until they can apply'}, and the pick is
      made without {isOne ? 'it' : 'them'}.{' '}
      <button className="link" onClick={forgetWaiting}>
        Remove {isOne ? 'it' : 'them'}
      </button>
      <FirstItems label="What waits" shown={items.slice(0, MOST_LISTED)} count={items.length} />
    </Notice>
  );
}

interface Props {
  heading: string;
  items: readonly string[];
  onDismiss: () => void;
}

function ListNotice({ heading, items, onDismiss }: Props) {
  return (
    <Notice tone="warn" onDismiss={onDismiss}>
      {heading}
      <FirstItems shown={items.slice(0, MOST_LISTED)} count={items.length} />
    </Notice>
  );
}
