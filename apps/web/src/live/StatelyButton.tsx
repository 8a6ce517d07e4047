import type { Macrostep } from '@last-move/engine/inspect';
import { useEffect, useState, type ReactNode, type SubmitEvent } from 'react';
import { closeDialog, showDialog } from '../browser/history.ts';
import type { ReadonlyAtom } from '@xstate/store';
import { readSetting, writeSetting } from '../browser/storage.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Notice } from '../ui/Notice.tsx';
import { STATELY_ADDRESS, openInspector } from './stately.ts';

const TITLE = 'Open in Stately inspector';
const SETTING = 'inspector';

function presetAddress(): string {
  return (
    new URLSearchParams(location.search).get(SETTING) ?? readSetting(SETTING) ?? STATELY_ADDRESS
  );
}

function hostOf(address: string): string | undefined {
  return /^https?:\/\//i.test(address) && URL.canParse(address) ? new URL(address).host : undefined;
}

export function StatelyButton({ history }: { history: ReadonlyAtom<Macrostep[]> }): ReactNode {
  const [address, setAddress] = useState(presetAddress);
  const [problem, setProblem] = useState('');
  const [link, setLink] = useState<{ stop: () => void }>();
  useEffect(() => link?.stop, [link]);
  const host = hostOf(address);

  function connect(event: SubmitEvent): void {
    event.preventDefault();
    if (!host)
      return setProblem('The address must be a whole one, starting with https:// or http://.');
    const stop = openInspector(address, history, () => setLink(undefined));
    if (!stop)
      return setProblem('The browser blocked the new window. Allow pop-ups and try again.');
    writeSetting(SETTING, address);
    setLink({ stop });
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
