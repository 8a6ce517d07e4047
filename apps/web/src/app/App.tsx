import type { ReactNode } from 'react';
import { DaysPage } from '../days/DaysPage.tsx';
import { NimPage } from '../nim/NimPage.tsx';
import { HomePage } from '../pages/HomePage.tsx';
import { ProblemPage } from '../pages/ProblemPage.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { Masthead } from './Masthead.tsx';
import { route, type Page } from './router.ts';
import { useSignal } from './signal.ts';
import { isStorageFailing } from './storage.ts';

const ReviewPage = onDemand(async () => (await import('../pages/ReviewPage.tsx')).ReviewPage);

const ScoresPage = onDemand(async () => (await import('../pages/ScoresPage.tsx')).ScoresPage);

const PLACES = [
  { name: 'days', label: 'Days' },
  { name: 'nim', label: 'Nim' },
  { name: 'scores', label: 'Scores' },
];

function contentOf(page: Page): ReactNode {
  switch (page.name) {
    case 'home':
      return <HomePage />;
    case 'scores':
      return <ScoresPage />;
    case 'days':
      return <DaysPage sitting={page.sitting} />;
    case 'nim':
      return <NimPage sitting={page.sitting} />;
    case 'review':
      return <ReviewPage record={page.record} />;
    case 'problem':
      return <ProblemPage message={page.message} />;
  }
}

export function App(): ReactNode {
  const { page, visit } = useSignal(route);
  const isUnsaved = useSignal(isStorageFailing);

  return (
    <>
      <Masthead home="#/">
        <nav aria-label="Main">
          {PLACES.map(({ name, label }) => (
            <a key={name} href={`#/${name}`} aria-current={page.name === name ? 'page' : undefined}>
              {label}
            </a>
          ))}
        </nav>
      </Masthead>
      <main key={visit}>
        {isUnsaved && (
          <p className="notice" role="alert">
            This browser's storage is blocked or full, so games and scores are not being saved. You
            can play on, and Share keeps a game as a link.
          </p>
        )}
        {contentOf(page)}
      </main>
    </>
  );
}
