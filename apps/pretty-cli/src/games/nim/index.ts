import {
  OPTIONS_TITLE,
  allPiles,
  type NimFact,
  type NimSetup,
  type Pile,
} from '@last-move/engine/nim';
import { sayLines } from '../../screen/lines.ts';
import type { Drawing } from '../drawing.ts';
import { drawNimMap, drawSkulls } from './skulls.ts';

export const nimDrawing: Drawing<NimSetup, Pile> = {
  tip: 'Before your first toss, type options to change the game.',
  show(screen, { facts, lines }) {
    for (const [index, fact] of (facts as NimFact[]).entries()) {
      sayLines(
        screen,
        lines.filter((line) => line.fact === fact),
      );
      const isBeforeHisOpening = fact.type === 'started' && facts[index + 1]?.type === 'moved';
      if (fact.type === 'turn' || isBeforeHisOpening) {
        screen.draw(drawSkulls(fact.match.position.skulls, screen.width()));
      }
      if (fact.type === 'asked' && fact.question.name === 'skulls')
        screen.say(OPTIONS_TITLE, 'coach');
    }
  },
  map: drawNimMap,
  positions: allPiles,
  prompt: ({ prompt }) => prompt,
  judgesMenus: true,
};
