import { styleText } from 'node:util';
import { boardOf } from '../games/board-of.ts';
import { clip, wrapLines } from '../screen/wrapping.ts';
import { USUAL_SIZE, type Size } from '../screen/screen.ts';
import { drawAnswer, keysOf, promptOf } from './footer.ts';
import { drawStatus, drawTitle } from './header.ts';
import { layoutOf, stack } from './layout.ts';
import { drawMessage } from './messages.ts';
import { isAskingForMove, isTellingStory, selectionOf, type BoardState } from './state.ts';

function drawTop(state: BoardState, chosen: string | undefined, room: Size): string[] {
  const { view } = state;
  return [
    drawTitle(state, room.width),
    ...boardOf(view.match.game).draw(view, chosen, room),
    drawStatus(state, room.width),
  ];
}

export function drawFrame(
  state: BoardState,
  window: Size,
  typed: readonly [string, string] = ['', ''],
): string[] {
  const { view, messages, page } = state;
  const layout = layoutOf(window);
  const isMove = isAskingForMove(view);
  // In a short window the chosen move has to speak for itself.
  const question =
    layout.isShort && (isMove || !view.question) ? [] : wrapLines(promptOf(state), layout.width);
  return stack(
    {
      top: drawTop(state, isMove ? selectionOf(state) : undefined, layout.board),
      reading: { messages, page, isReadFromStart: isTellingStory(view) },
      prompt: [
        ...question.map((line) => styleText('bold', line)),
        drawAnswer(state, typed, layout.width),
      ],
      keys: keysOf(state, typed.join('')),
    },
    layout,
  );
}

/** What is left in the scrollback: the board, the result and the last messages. */
export function drawLastFrame(state: BoardState, width: number): string[] {
  return [
    ...drawTop(state, undefined, { ...layoutOf(USUAL_SIZE).board, width })
      .filter(Boolean)
      .map((line) => clip(line, width)),
    ...state.messages.flatMap((message) => drawMessage(message, width)),
  ];
}
