import { hasComputer, makeRecordFile, type Match } from '@last-move/engine';
import { setupOnly, type Line } from '@last-move/play';
import { useState, type ReactNode } from 'react';
import { linkAddress, navigate } from '../browser/navigation.ts';
import { setOwnName } from '../browser/saves.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { download } from '../ui/download.ts';
import { LinkField } from './LinkField.tsx';
import { SetupForm } from './SetupForm.tsx';

function Rules({ match }: { match: Match }): ReactNode {
  const { game, record } = match;
  const story = game.story?.(match) ?? [];
  return (
    <>
      <ul>
        {game.words.rules(record.setup).map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
      {story.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </>
  );
}

function Sharing({ match }: { match: Match }): ReactNode {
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

/** Collects all that is said while the page is open. */
function MessagesDialog({ lines }: { lines: Line[] }): ReactNode {
  const [all, setAll] = useState<Line[]>([]);
  const fresh = lines.filter((line) => line.fact.type !== 'turn' && !all.includes(line));
  if (fresh.length > 0) setAll([...all, ...fresh]);
  return (
    <Dialog title="Messages">
      {all.length === 0 && <p>Nothing has been said yet.</p>}
      {all.map(({ text }, index) => (
        <p key={index}>{text}</p>
      ))}
    </Dialog>
  );
}

function start(match: Match): void {
  const { setup } = match.record;
  if (hasComputer(setup)) setOwnName(setup.names[0] ?? '');
  navigate(linkAddress(match));
}

/** The dialogs that the tools open. */
export function GameDialogs({ match, lines }: { match: Match; lines: Line[] }): ReactNode {
  return (
    <>
      <Dialog title="Rules">
        <Rules match={match} />
      </Dialog>
      <MessagesDialog lines={lines} />
      <Dialog title="Share">
        <Sharing match={match} />
      </Dialog>
      <Dialog title="New game">
        <SetupForm game={match.game} initial={match.record.setup} action="Start" onSubmit={start} />
      </Dialog>
    </>
  );
}
