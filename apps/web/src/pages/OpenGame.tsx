import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { GAMES, RecordError, checkRecordSize, openRecord } from '@last-move/engine';
import { useState, type ReactNode } from 'react';
import { navigate, playAddress } from '../app/router.ts';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/Notice.tsx';

async function textOf(file: File): Promise<string> {
  checkRecordSize(file.size);
  return legacyHookDecode(await file.arrayBuffer());
}

export function OpenGame(): ReactNode {
  const [link, setLink] = useState('');
  const [problem, setProblem] = useState('');

  async function open(source: string | File): Promise<void> {
    try {
      navigate(
        playAddress(openRecord(typeof source === 'string' ? source : await textOf(source), GAMES)),
      );
    } catch (error) {
      setProblem(error instanceof RecordError ? error.message : 'The file could not be read.');
    }
  }

  return (
    <section className="card stack padded">
      <h2>Open a shared game</h2>
      <form
        className="field"
        onSubmit={(event) => {
          event.preventDefault();
          void open(link);
        }}
      >
        <label htmlFor="shared-link">From a link</label>
        <div className="row">
          <input id="shared-link" value={link} onChange={(event) => setLink(event.target.value)} />
          <Button type="submit">Open</Button>
        </div>
      </form>
      <label className="field">
        From a file
        <input
          type="file"
          onChange={({ target }) => {
            const file = target.files?.[0];
            // Emptied, so that the same file can be chosen again once it is mended.
            target.value = '';
            if (file) void open(file);
          }}
        />
      </label>
      <Notice>{problem}</Notice>
    </section>
  );
}
