import type { Match } from '@last-move/engine';
import type { PlayView } from '@last-move/play';
import { boardOf } from '../games/board-of.ts';
import { describeExamples } from '../games/index.ts';
import { describeWords } from '../requests.ts';
import { describeRules } from '../rules.ts';
import { unlessBack } from '../screen/menus.ts';
import type { DrawFrame, FullScreen, Size } from '../screen/screen.ts';
import { strong } from '../screen/style.ts';
import { drawRule } from './header.ts';
import { layoutOf, stack } from './layout.ts';

export function helpWithGame(view: PlayView): string[] {
  const { match } = view;
  const keys = [
    `${boardOf(match.game).describeArrows(match).join(', ')}: choose a move`,
    'Home, End: the first or last move',
    'PgUp, PgDn: up to ten moves at once',
    'Enter: play the chosen move',
    'Esc: go back one screen',
    `Or type, then press Enter: ${describeWords(view)}`,
  ];
  return [
    describeRules(match) + describeExamples(match),
    keys.join('\n'),
    ...(match.game.story?.(match) ?? []),
  ];
}

export function helpWithReview({ game, record }: Match): string[] {
  const keys = [
    '←→: the move before or after',
    'Home, End: the start or the end',
    'r: retry from here, as a new game',
    'Esc or q: close the review',
  ];
  return [
    'The board shows the position before a move. It marks the better move if there was one, and otherwise the move that was played.',
    keys.join('\n'),
    game.words.rules(record.setup).join(' '),
  ];
}

export function drawHelp(paragraphs: string[], page: number, window: Size): string[] {
  const layout = layoutOf(window);
  const text = paragraphs.join('\n\n');
  return stack(
    {
      top: [drawRule(strong('cyan', 'Help'), layout.width)],
      reading: { messages: [{ text, tone: 'plain' }], page, isReadFromStart: true },
      prompt: [],
      keys: { rows: [[], ['Esc back']], brief: ['Esc back'] },
    },
    layout,
  );
}

/** Enter does not close the help, since a player may press it after `?` from habit. */
export async function showHelp(window: FullScreen, paragraphs: string[]): Promise<void> {
  let page = 0;
  const draw: DrawFrame = (size) => drawHelp(paragraphs, page, size);
  for (;;) {
    const key = await unlessBack(window.readKey(draw));
    if (key === undefined || key === 'q' || key === '?') return;
    if (key === 'tab') page++;
  }
}
