import type { ReactNode } from 'react';
import { Masthead } from '../ui/Masthead.tsx';
import { useAtom } from '@xstate/store-react';
import { PageTitle } from '../ui/PageTitle.tsx';
import { LiveView } from './LiveView.tsx';
import type { Connection, Terminal } from './terminal.ts';

const NEWS: Record<Connection, string> = {
  connecting: 'Connecting to the terminal…',
  live: 'Following the game in your terminal.',
  lost: 'The terminal is not answering. Its game may have been stopped.',
  ended: 'The game has ended. Its history stays here until you reload.',
};

export function WatchPage({ terminal }: { terminal: Terminal }): ReactNode {
  const connection = useAtom(terminal.connection);
  return (
    <>
      <Masthead>
        <div className="watch-heading">
          <PageTitle>Live statechart</PageTitle>
          <p className="aside" role="status">
            {NEWS[connection]}
          </p>
        </div>
      </Masthead>
      <main className="watch">
        <LiveView history={terminal.history} />
      </main>
    </>
  );
}
