import { makeRecordFile, type Match } from '@last-move/engine';
import { setupOnly } from '@last-move/play';
import type { ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { download } from '../ui/download.ts';
import { LinkField } from './LinkField.tsx';

export function Sharing({ match }: { match: Match }): ReactNode {
  return (
    <>
      <LinkField label="Link to this game" match={match} />
      <LinkField label="Link to its set-up" match={setupOnly(match)} />
      <Button onClick={() => download(`last-move-${match.game.name}.json`, makeRecordFile(match))}>
        Download as a file
      </Button>
      <p className="aside">
        The whole game is in the link, names included. In a terminal, <code>last-move review</code>{' '}
        opens either form.
      </p>
    </>
  );
}
