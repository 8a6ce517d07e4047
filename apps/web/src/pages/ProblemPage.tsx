import type { ReactNode } from 'react';
import { Skull } from '../art/Skull.tsx';
import { PageTitle } from '../ui/PageTitle.tsx';

export function ProblemPage({ message }: { message: string }): ReactNode {
  return (
    <div className="problem stack">
      <Skull />
      <PageTitle>This link will not open</PageTitle>
      <p className="notice" role="alert">
        {message}
      </p>
      <p>Your own games and scores are untouched.</p>
      <a className="button primary" href="#/">
        Go to the games
      </a>
    </div>
  );
}
