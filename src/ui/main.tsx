import './theme/tokens.css';
import './theme/base.css';
import './kit/kit.css';
import { lazy, StrictMode, Suspense } from 'react';
import { createRoot } from 'react-dom/client';
import { createExplorer } from '../session/explorer';
import { HistorySync } from '../session/HistorySync';
import { ErrorBoundary } from './kit/ErrorBoundary';
import { FullPage } from './page/FullPage';
import { applyTheme } from './theme/theme';
import { ExplorerContext, useExplorer } from './useExplorer';

const EmbedPage = lazy(() => import('./embed/EmbedPage'));

function App() {
  const embed = useExplorer((state) => state.view.display.embed);
  return (
    <ErrorBoundary>
      <Suspense>{embed ? <EmbedPage /> : <FullPage />}</Suspense>
    </ErrorBoundary>
  );
}

applyTheme();

const explorer = createExplorer();
// A frame shares its host's history, whose Back button should leave rather than undo a slider.
const isFramed = parent !== window;
const sync = new HistorySync(explorer.store, {
  write: (fragment, mode) =>
    history[`${isFramed ? 'replace' : mode}State`](null, '', `#${fragment}`),
});
const followLink = () => explorer.actions.showLink(location.hash, (change) => sync.follow(change));
followLink();
addEventListener('hashchange', followLink);
sync.start();
explorer.scheduler.followSweeps(explorer.status);

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <ExplorerContext value={explorer}>
      <App />
    </ExplorerContext>
  </StrictMode>,
);
