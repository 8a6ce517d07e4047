import { hasComputer, whoseTurn } from '@last-move/engine';
import {
  OPTIONS_TITLE,
  allPiles,
  exampleToss,
  hasOptions,
  hasRows,
  type NimFact,
  type NimSetup,
  type Pile,
} from '@last-move/engine/nim';
import { sayLines } from '../../screen/lines.ts';
import type { Drawing } from '../drawing.ts';
import { nimBoard } from './board.ts';
import { drawNimMap, drawSkulls } from './skulls.ts';

export const nimDrawing: Drawing<NimSetup, Pile> = {
  board: nimBoard,
  tip(setup) {
    if (hasRows(setup)) return 'Type the number of skulls and their row.';
    return hasOptions(setup)
      ? 'Before your first toss, type options to change the game.'
      : 'Type the number of skulls to toss.';
  },
  examples: (match) => [exampleToss(match) ?? []].flat(),
  show(screen, { facts, lines }) {
    for (const [index, fact] of (facts as NimFact[]).entries()) {
      sayLines(
        screen,
        lines.filter((line) => line.fact === fact),
      );
      const isBeforeHisOpening = fact.type === 'started' && facts[index + 1]?.type === 'moved';
      if (fact.type === 'turn' || isBeforeHisOpening) {
        screen.draw(drawSkulls(fact.match.position, screen.width()));
      }
      if (fact.type === 'asked' && fact.question.name === 'skulls')
        screen.say(OPTIONS_TITLE, 'coach');
    }
  },
  answerKey: { draw: drawNimMap, positions: ({ record }) => allPiles(record.setup) },
  solveForThree: async (json) => (await import('./three-players.ts')).solveForThree(json),
  prompt({ name, prompt }, match) {
    if (name !== 'toss') return prompt;
    const whose = hasComputer(match.record.setup) ? '' : `${whoseTurn(match)}. `;
    const example = exampleToss(match);
    return `${whose}${prompt}${example ? ` (such as ${example})` : ''}`;
  },
};
