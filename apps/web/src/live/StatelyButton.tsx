import type { Trace } from '@last-move/inspector';
import { useEffect, useState, type ReactNode, type SubmitEvent } from 'react';
import { closeDialog, showDialog } from '../browser/history.ts';
import { readSetting, writeSetting } from '../browser/storage.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Notice } from '../ui/Notice.tsx';
import { STATELY_ADDRESS, openInspector, type StatelyLink } from './stately.ts';

const TITLE = 'Open in Stately inspector';
const SETTING = 'inspector';

function presetAddress(): string {
  return (
    new URLSearchParams(location.search).get(SETTING) ?? readSetting(SETTING) ?? STATELY_ADDRESS
  );
}

function hostOf(address: string): string | undefined {
  try {
    return /^https?:\/\//i.test(address) ? new URL(address).host : undefined;
  } catch {
    return undefined;
  }
}

/** Offered for our games, whose charts come with a config that Stately's page can read. */
export function StatelyButton({ trace }: { trace: Trace }): ReactNode {
  const [address, setAddress] = useState(presetAddress);
  const [problem, setProblem] = useState('');
  const [link, setLink] = useState<StatelyLink>();
  useEffect(() => link?.stop, [link]);
  useEffect(() => link?.send(trace), [link, trace]);
  const host = hostOf(address);
  if (!trace.actors.some(({ chart }) => chart?.config)) return null;

  function connect(event: SubmitEvent): void {
    event.preventDefault();
    if (!host)
      return setProblem('The address must be a whole one, starting with https:// or http://.');
    const opened = openInspector(address, () => setLink(undefined));
    if (!opened)
      return setProblem('The browser blocked the new window. Allow pop-ups and try again.');
    writeSetting(SETTING, address);
    setLink(opened);
    setProblem('');
    closeDialog();
  }

  return (
    <>
      <Button className="stately" onClick={() => (link ? setLink(undefined) : showDialog(TITLE))}>
        {link ? 'Stop sending to the inspector' : TITLE}
      </Button>
      <Dialog title={TITLE}>
        <p>
          The game's state, with its names and all that is typed, will go to a page at{' '}
          <strong>{host ?? 'the address below'}</strong>. Nothing has been contacted so far.
        </p>
        <form className="stack" onSubmit={connect}>
          <label className="field">
            Inspector address
            <input value={address} onChange={(event) => setAddress(event.target.value)} />
          </label>
          <Notice>{problem}</Notice>
          <Button type="submit" isPrimary>
            Send the game and open it
          </Button>
        </form>
      </Dialog>
    </>
  );
}
