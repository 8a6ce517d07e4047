import {
  briefFields,
  exampleToss,
  moodOf,
  totalOf,
  type NimSetup,
  type Pile,
} from '@last-move/engine/nim';
import { ChieftainInStew, GuestInStew, HallScene } from '../../art/HallScene.tsx';
import { Skull } from '../../art/Skull.tsx';
import { onDemand } from '../../ui/on-demand.tsx';
import type { Drawing } from '../drawing.ts';
import { PaperSkulls } from './PaperSkulls.tsx';
import { SkullTable } from './SkullTable.tsx';

export const nimDrawing: Drawing<NimSetup, Pile> = {
  scenery: 'hall',
  pitch: 'Toss 1 to 3 skulls. The last skull loses.',
  Figure: ({ match, play }) => <HallScene mood={moodOf(match, play?.view)} />,
  Board: SkullTable,
  Piece: Skull,
  Finale: ({ match }) => (moodOf(match) === 'sulking' ? <ChieftainInStew /> : <GuestInStew />),
  hasMap: true,
  Paper: PaperSkulls,
  thoughtQuestion: {
    title: 'Nim for three players',
    Answer: onDemand(async () => (await import('./ThreePlayers.tsx')).ThreePlayers),
  },
  typing({ name }, match) {
    const { setup } = match.record;
    if (name === 'row') return { action: 'Send', isNumeric: true };
    if (name === 'skulls') {
      const skulls = `${briefFields.skulls.holds(setup.skulls) ? totalOf(setup) : briefFields.skulls.default}`;
      return { action: 'Next', example: skulls, blank: skulls, isNumeric: true };
    }
    const example = exampleToss(match);
    // Only the button under the skulls is called Toss.
    return { action: 'Send', example, isNumeric: !example };
  },
};
