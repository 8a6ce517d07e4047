import type { Match } from '@last-move/engine';
import type { ReactNode } from 'react';
import { Star } from '../art/Star.tsx';
import { playAddress } from '../browser/navigation.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Page } from '../ui/Page.tsx';
import { PageTitle } from '../ui/PageTitle.tsx';
import './pages.css';

interface ReviewWarningProps {
  match: Match;
  onAccept: () => void;
}

export function ReviewWarningPage({ match, onAccept }: ReviewWarningProps): ReactNode {
  return (
    <Page>
      <div className="problem stack">
        <Star />
        <PageTitle>This game is not over</PageTitle>
        <p>
          A review shows the better moves, so it counts as help. On the ladder, a win with help
          earns only one star.
        </p>
        <LinkButton isPrimary href={playAddress(match)}>
          Play on without help
        </LinkButton>
        <Button onClick={onAccept}>Review it anyway</Button>
      </div>
    </Page>
  );
}
