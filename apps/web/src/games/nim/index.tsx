import { newRecord, replay } from '@last-move/engine';
import { nim, nimStory, type NimSetup, type Pile } from '@last-move/engine/nim';
import type { Drawing } from '../drawing.ts';
import { Hall } from './Hall.tsx';
import { Tosses } from './Tosses.tsx';

export const nimDrawing: Drawing<NimSetup, Pile> = {
  shortTitle: 'Nim',
  pitch: 'Toss skulls into his cauldron. Be left with the last, and you are stew.',
  Poster: () => <Hall match={replay(nim, newRecord(nim))} showsMap={false} />,
  Board: Hall,
  Moves: Tosses,
  typing({ name, prompt }, { record }) {
    const skulls = `${record.setup.skulls}`;
    return name === 'skulls'
      ? { label: prompt, action: 'Next', example: skulls, blank: skulls, isNumeric: true }
      : { label: 'Or type', action: 'Toss', isNumeric: true };
  },
  story: nimStory,
};
