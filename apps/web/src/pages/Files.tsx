import {
  GAMES,
  RecordError,
  checkBackupSize,
  describeRestoring,
  looksLikeBackup,
  makeBackup,
  openBackup,
  openRecord,
  textOfFile,
} from '@last-move/engine';
import { useState, type ReactNode } from 'react';
import { navigate, playAddress } from '../app/router.ts';
import { saves } from '../app/saves.ts';
import { Button } from '../ui/Button.tsx';
import { download } from '../ui/download.ts';
import { Notice } from '../ui/Notice.tsx';

interface FilesProps {
  onRestored: () => void;
}

/** Opens a game or restores a backup, whichever it is given, and says how that went. */
function useOpener({
  onRestored,
}: FilesProps): [open: (source: string | File) => void, outcome: ReactNode] {
  const [{ done = '', problem = '' }, setOutcome] = useState<{ done?: string; problem?: string }>(
    {},
  );

  async function open(source: string | File): Promise<void> {
    if (typeof source !== 'string') checkBackupSize(source.size);
    const text =
      typeof source === 'string' ? source : textOfFile(new Uint8Array(await source.arrayBuffer()));
    if (!looksLikeBackup(text)) return navigate(playAddress(openRecord(text, GAMES)));
    const backup = openBackup(text, GAMES);
    setOutcome({
      done: describeRestoring(saves.restore(backup)),
      problem: backup.problems.join(' '),
    });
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
  const [open, outcome] = useOpener(props);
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
  const [open, outcome] = useOpener(props);
  return (
    <section className="card stack padded">
      <h2>Backup</h2>
      <p className="aside">
        One file holds all your games and puzzles. <code>last-move restore</code> reads it too.
      </p>
      <Button onClick={() => download('last-move-backup.json', makeBackup(saves))}>
        Download a backup
      </Button>
      <FileField label="Restore a backup" onFile={open} />
      {outcome}
    </section>
  );
}
