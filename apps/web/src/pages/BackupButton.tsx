import { RecordError } from '@last-move/engine';
import { makeBackup } from '@last-move/play';
import { useState, type ReactNode } from 'react';
import { ownName, saves } from '../browser/saves.ts';
import { Button } from '../ui/Button.tsx';
import { download } from '../ui/download.ts';
import { Notice } from '../ui/Notice.tsx';

export function BackupButton(): ReactNode {
  const [problem, setProblem] = useState('');

  function backUp(): void {
    try {
      download('last-move-backup.json', makeBackup(saves, ownName()));
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      setProblem(error.message);
    }
  }

  return (
    <>
      <Button onClick={backUp}>Download a backup</Button>
      <Notice>{problem}</Notice>
    </>
  );
}
