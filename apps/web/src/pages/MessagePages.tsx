import type { Match } from '@last-move/engine';
import type { ReactNode } from 'react';
import { Skull } from '../art/Skull.tsx';
import { Star } from '../art/Star.tsx';
import { playAddress } from '../browser/navigation.ts';
import { Button, LinkButton } from '../ui/Button.tsx';
import { Page } from '../ui/Page.tsx';
import { PageTitle } from '../ui/PageTitle.tsx';
import './pages.css';

// The pages that stand in place of the one that was asked for, and say why.

function MessagePage(props: { picture: ReactNode; title: string; children: ReactNode }): ReactNode {
  return (
    <Page>
      <div className="problem stack">
        {props.picture}
        <PageTitle>{props.title}</PageTitle>
        {props.children}
      </div>
    </Page>
  );
}

export function ProblemPage({ message }: { message: string }): ReactNode {
  return (
    <MessagePage picture={<Skull />} title="This link will not open">
      <p className="notice" role="alert">
        {message}
      </p>
      <p>Your own games and scores are untouched.</p>
      <LinkButton isPrimary href="#/">
        Go to the games
      </LinkButton>
    </MessagePage>
  );
}

/** A game's address is its link, so a reload brings back even one that is not saved. */
export function CrashPage(): ReactNode {
  return (
    <MessagePage picture={<Skull />} title="Something went wrong">
      <p>No move is lost. If this happens again, you can make a backup in Scores.</p>
      <Button isPrimary onClick={() => location.reload()}>
        Go back to where you were
      </Button>
    </MessagePage>
  );
}

export function ReviewWarningPage(props: { match: Match; onAccept: () => void }): ReactNode {
  return (
    <MessagePage picture={<Star />} title="This game is not over">
      <p>
        A review shows the better moves, so it counts as help. On the ladder, a win with help earns
        only one star.
      </p>
      <LinkButton isPrimary href={playAddress(props.match)}>
        Play on without help
      </LinkButton>
      <Button onClick={props.onAccept}>Review it anyway</Button>
    </MessagePage>
  );
}
