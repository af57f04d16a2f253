import { FirstItems } from '../kit/FirstItems';
import { Notice } from '../kit/Notice';
import { useActions, useExplorer } from '../useExplorer';

const MOST_LISTED = 8;

export function LinkProblems() {
  const { dismissLinkProblems, dismissNotice } = useActions();
  const problems = useExplorer((state) => state.linkProblems);
  const notice = useExplorer((state) => state.notice);
  const heading = 'Part of this link could not be used. The rest applies.';
  return (
    <>
      {problems.length > 0 && (
        <ListNotice heading={heading} items={problems} onDismiss={dismissLinkProblems} />
      )}
      {notice && <ListNotice {...notice} onDismiss={dismissNotice} />}
    </>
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
