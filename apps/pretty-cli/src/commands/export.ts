import { writeFileSync } from 'node:fs';
import { makeLink, makeRecordFile } from '@last-move/engine';
import { latestPlayed } from '../saves/latest.ts';
import { causeOf, readFileOrLink } from '../saves/record-file.ts';
import { createStore } from '../saves/store.ts';

export interface ExportFlags {
  link?: boolean;
  output?: string;
}

export function exportGame(source: string | undefined, { link, output }: ExportFlags): void {
  const store = createStore((message) => console.error(`last-move: ${message}`));
  const match = source === undefined ? latestPlayed(store).match : readFileOrLink(source);
  const text = link ? `${makeLink(match)}\n` : makeRecordFile(match);
  if (output === undefined) {
    process.stdout.write(text);
    return;
  }
  try {
    writeFileSync(output, text, { flag: 'wx' });
  } catch (error) {
    throw new Error(`Cannot write ${output}. ${causeOf(error)}`, { cause: error });
  }
}
