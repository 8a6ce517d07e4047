import { makeRecordFile, setUpOf, type Match } from '@last-move/engine';
import { useId, useRef, useState, type ReactNode } from 'react';
import { playAddress } from '../app/router.ts';
import { Button } from '../ui/Button.tsx';

interface LinkFieldProps {
  label: string;
  match: Match;
  onCopied: (message: string) => void;
}

function LinkField({ label, match, onCopied }: LinkFieldProps): ReactNode {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const link = new URL(playAddress(match), location.href).href;

  async function copy(): Promise<void> {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      onCopied('Copied.');
    } catch {
      onCopied('The browser would not copy it. It is selected, for you to copy.');
    }
  }

  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="row">
        <input id={id} ref={input} readOnly value={link} />
        <Button aria-label={`Copy the ${label.toLowerCase()}`} onClick={() => void copy()}>
          Copy
        </Button>
      </div>
    </div>
  );
}

export function Sharing({ match }: { match: Match }): ReactNode {
  const [message, setMessage] = useState('');
  const file = `data:application/json,${encodeURIComponent(makeRecordFile(match))}`;
  return (
    <>
      <LinkField label="Link to this game" match={match} onCopied={setMessage} />
      <LinkField label="Link to its set-up" match={setUpOf(match)} onCopied={setMessage} />
      <a className="button" href={file} download={`last-move-${match.game.name}.json`}>
        Download as a file
      </a>
      <p className="aside">
        The whole game is in the link, names included. In a terminal, <code>last-move review</code>{' '}
        opens either form.
      </p>
      <p role="status">{message}</p>
    </>
  );
}
