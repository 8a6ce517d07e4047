import type { Macrostep } from '@last-move/engine';
import { useEffect, useState, type ReactNode, type SubmitEvent } from 'react';
import type { Signal } from '../app/signal.ts';
import { readItem, writeItem } from '../app/storage.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { STATELY_ADDRESS, openInspector } from './stately.ts';

const SETTING = 'inspector';

function presetAddress(): string {
  return new URLSearchParams(location.search).get(SETTING) ?? readItem(SETTING) ?? STATELY_ADDRESS;
}

function hostOf(address: string): string | undefined {
  return /^https?:\/\//i.test(address) && URL.canParse(address) ? new URL(address).host : undefined;
}

export function StatelyButton({ history }: { history: Signal<Macrostep[]> }): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  const [address, setAddress] = useState(presetAddress);
  const [problem, setProblem] = useState('');
  const [link, setLink] = useState<{ stop: () => void }>();
  useEffect(() => link?.stop, [link]);
  const host = hostOf(address);

  function connect(event: SubmitEvent): void {
    event.preventDefault();
    if (!host)
      return setProblem('The address must be a whole one, starting with https:// or http://.');
    const stop = openInspector(address, history);
    if (!stop)
      return setProblem('The browser blocked the new window. Allow pop-ups and try again.');
    writeItem(SETTING, address);
    setLink({ stop });
    setProblem('');
    setIsAsking(false);
  }

  return (
    <>
      <Button onClick={() => (link ? setLink(undefined) : setIsAsking(true))}>
        {link ? 'Stop sending to the inspector' : 'Open in Stately inspector'}
      </Button>
      {isAsking && (
        <Dialog title="Open in Stately inspector" onClose={() => setIsAsking(false)}>
          <p>
            The game's state, with its names and all that is typed, will go to a page at{' '}
            <strong>{host ?? 'the address below'}</strong>. Nothing has been contacted so far.
          </p>
          <form className="stack" onSubmit={connect}>
            <label className="field">
              Inspector address
              <input value={address} onChange={(event) => setAddress(event.target.value)} />
            </label>
            {problem && (
              <p className="notice" role="alert">
                {problem}
              </p>
            )}
            <Button type="submit" isPrimary>
              Send the game and open it
            </Button>
          </form>
        </Dialog>
      )}
    </>
  );
}
