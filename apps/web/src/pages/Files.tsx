import {
  GAMES,
  RecordError,
  hasComputer,
  looksLikeBackup,
  looksLikeGame,
  openRecord,
  textOfFile,
} from '@last-move/engine';
import {
  checkBackupSize,
  describeRestored,
  openBackup,
  restoreBackup,
  type Backup,
} from '@last-move/play';
import { useState, type ReactNode } from 'react';
import { linkAddress, navigate } from '../browser/navigation.ts';
import { ownName, saves, setOwnName } from '../browser/saves.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/Notice.tsx';
import { BackupButton } from './BackupButton.tsx';

interface FilesProps {
  onRestored: () => void;
}

interface Outcome {
  done?: string;
  problem?: string;
}

function restore(backup: Backup): Outcome {
  // The backup's name is taken unless the player has a name, or a score without one.
  const hasOwnScore = saves.list().some(({ match }) => hasComputer(match.record.setup));
  if (!ownName() && !hasOwnScore) setOwnName(backup.name);
  const restored = restoreBackup(saves.store, backup);
  const message = describeRestored(restored);
  return restored.failure
    ? { problem: `${message} This browser's storage is full or blocked.` }
    : { done: message, problem: backup.problems.join(' ') };
}

/** Opens a game or restores a backup, whichever it is given, and says how that went. */
function useOpener(
  wanted: 'game' | 'backup',
  { onRestored }: FilesProps,
): [open: (source: string | File) => void, outcome: ReactNode] {
  const [{ done = '', problem = '' }, setOutcome] = useState<Outcome>({});

  async function open(source: string | File): Promise<void> {
    if (typeof source !== 'string') checkBackupSize(source.size);
    const text =
      typeof source === 'string' ? source : textOfFile(new Uint8Array(await source.arrayBuffer()));
    const isGame = !looksLikeBackup(text) && (wanted === 'game' || looksLikeGame(text));
    if (isGame) return navigate(linkAddress(openRecord(text, GAMES)));
    setOutcome(restore(openBackup(text, GAMES)));
    onRestored();
  }

  const fail = (error: unknown): void =>
    setOutcome({
      problem: error instanceof RecordError ? error.message : 'The file could not be read.',
    });
  return [
    (source) => void open(source).catch(fail),
    <div key="outcome" className="outcome">
      <p role="status">{done}</p>
      <Notice>{problem}</Notice>
    </div>,
  ];
}

function FileField({ label, onFile }: { label: string; onFile: (file: File) => void }): ReactNode {
  return (
    <label className="button file-button">
      {label}
      <input
        type="file"
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Emptied, so that the same file can be chosen again once it is mended.
          target.value = '';
          if (file) onFile(file);
        }}
      />
    </label>
  );
}

export function OpenGame(props: FilesProps): ReactNode {
  const [link, setLink] = useState('');
  const [open, outcome] = useOpener('game', props);
  return (
    <section className="card stack padded">
      <h2>Open a shared game</h2>
      <form
        className="field"
        onSubmit={(event) => {
          event.preventDefault();
          open(link);
        }}
      >
        <label htmlFor="shared-link">From a link</label>
        <div className="row">
          <input id="shared-link" value={link} onChange={(event) => setLink(event.target.value)} />
          <Button type="submit">Open</Button>
        </div>
      </form>
      {outcome}
      <FileField label="From a file" onFile={open} />
    </section>
  );
}

export function Backups(props: FilesProps): ReactNode {
  const [open, outcome] = useOpener('backup', props);
  return (
    <section className="card stack padded">
      <h2>Backup</h2>
      <p className="aside">
        One file holds all your games and puzzles. <code>last-move restore</code> reads it too.
      </p>
      <BackupButton />
      <FileField label="Restore a backup" onFile={open} />
      {outcome}
    </section>
  );
}
