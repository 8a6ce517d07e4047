import type { ReactNode } from 'react';
import { isStorageFailing } from '../browser/saves.ts';
import { useAtom } from '@xstate/store-react';
import { GamePage } from '../game/GamePage.tsx';
import { HomePage } from '../pages/HomePage.tsx';
import { CrashPage, ProblemPage, ReviewWarningPage } from '../pages/MessagePages.tsx';
import { ErrorBoundary } from '../ui/ErrorBoundary.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { route, type Page } from './router.ts';

const LadderPage = onDemand(async () => (await import('../pages/LadderPage.tsx')).LadderPage);

const ReviewPage = onDemand(async () => (await import('../pages/ReviewPage.tsx')).ReviewPage);

const ScoresPage = onDemand(async () => (await import('../pages/ScoresPage.tsx')).ScoresPage);

const LearningPage = onDemand(async () => (await import('../learn/LearningPage.tsx')).LearningPage);

function contentOf(page: Page): ReactNode {
  switch (page.name) {
    case 'home':
      return <HomePage />;
    case 'ladder':
      return <LadderPage rest={page.rest} />;
    case 'scores':
      return <ScoresPage />;
    case 'game':
      return <GamePage {...page.play} />;
    case 'review':
      return <ReviewPage match={page.match} />;
    case 'review-warning':
      return <ReviewWarningPage match={page.match} onAccept={page.onAccept} />;
    case 'learn':
      return <LearningPage place={page.place} rest={page.rest} />;
    case 'problem':
      return <ProblemPage message={page.message} />;
    case 'crash':
      return <CrashPage />;
  }
}

export function App(): ReactNode {
  const { page, visit } = useAtom(route);
  const isUnsaved = useAtom(isStorageFailing);
  return (
    <>
      {isUnsaved && (
        <p className="notice" role="alert">
          Storage is blocked or full, so nothing is being saved. Share keeps a game as a link.
        </p>
      )}
      <ErrorBoundary key={visit} fallback={<CrashPage />}>
        {contentOf(page)}
      </ErrorBoundary>
    </>
  );
}
