import {
  hasRows,
  moodOf,
  moveOf,
  pilesToLeave,
  tossOf,
  type NimSetup,
  type Pile,
} from '@last-move/engine/nim';
import { neighbourOf } from '../../lists.ts';
import { beside, firstThatFits, padLines } from '../../screen/layout.ts';
import { dim, strong } from '../../screen/style.ts';
import type { Board, BoardView } from '../board.ts';
import { SCENE_HEIGHT, SCENE_WIDTH, drawScene, drawSmallFace } from './chieftain.ts';
import { SAFE_SIGN, drawTable } from './table.ts';

const FACE_WIDTH = 9;
const NARROWEST_TABLE = 36;

/** The map's legend, or else the rule that is easiest to forget. */
function drawCaption({ match, showsMap }: BoardView<NimSetup, Pile>, width: number): string {
  const { setup } = match.record;
  if (!showsMap || match.winner)
    return dim(
      firstThatFits([match.game.words.summary(setup), `The last skull ${setup.last}.`], width),
    );
  if (pilesToLeave(match).length === 0) return 'No toss wins from here.';
  const sign = strong('green', SAFE_SIGN);
  return firstThatFits(
    [`End your toss on ${sign} to leave a safe position`, `${sign} leaves a safe position`],
    width,
  );
}

export const nimBoard: Board<NimSetup, Pile> = {
  describeArrows: ({ position }) => ['←→ skulls', ...(hasRows(position) ? ['↑↓ row'] : [])],
  lineOf: (move) => tossOf(move).row,
  moveAfter({ axis, step }, chosen, { legalMoves }) {
    const { count, row } = tossOf(chosen);
    if (axis === 'across' || row === undefined) {
      const inRow = legalMoves.filter((move) => tossOf(move).row === row);
      // With one pile, Up is one skull more.
      return neighbourOf(inRow, chosen, axis === 'across' ? step : step > 0 ? -1 : 1);
    }
    const tosses = legalMoves.map(tossOf);
    const nextRow = neighbourOf([...new Set(tosses.map((toss) => toss.row))], row, step);
    const nearest = tosses.findLast((toss) => toss.row === nextRow && toss.count <= count);
    return nearest ? moveOf(nearest) : chosen;
  },
  draw(view, move, room) {
    const { match, showsMap } = view;
    const mood = moodOf(match, view);
    const isRoomy = room.width >= SCENE_WIDTH + NARROWEST_TABLE && room.height >= SCENE_HEIGHT;
    const [scene, sceneWidth] = isRoomy
      ? [drawScene(mood), SCENE_WIDTH]
      : [drawSmallFace(mood), FACE_WIDTH];
    const width = room.width - sceneWidth;
    const height = Math.min(room.height, SCENE_HEIGHT) - 1;
    const chosen = move === undefined ? undefined : tossOf(move);
    const table = drawTable(match, { chosen, showsMap }, { width, height });
    const above = isRoomy ? padLines([], Math.ceil((height - table.length) / 2)) : [];
    const lines = padLines([...above, ...table], isRoomy ? height : 0);
    return beside(scene, [...lines, drawCaption(view, width)], sceneWidth);
  },
};
