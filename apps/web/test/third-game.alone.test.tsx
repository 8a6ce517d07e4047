// @vitest-environment happy-dom
import { newRecord, replay } from '@last-move/engine';
import { render, screen } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { wythoff } from '../../../packages/engine/test/wythoff.ts';
import { plainDrawing } from '../src/games/plain/index.tsx';
import { layOutGames } from '../src/live/lay-out-games.ts';
import { addressOf, answer, click, follow, open, pause, startAfresh, textOf } from './app.tsx';

beforeEach(startAfresh);

// Wythoff's game joins the engine's list, and the web app has no drawing for it.
vi.mock('../../../packages/engine/src/games/index.ts', async (shipped) => ({
  ...(await shipped<object>()),
  ...(await import('../../../packages/engine/test/wythoff.ts')),
}));

// The safe positions are (1, 2), (3, 5), (4, 7), (6, 10) and so on, either way round.

test('a game with no drawing has a card, a board, an ending, saves and scores', async () => {
  await open('#/');
  await follow("2 players: Wythoff's Game");
  expect(textOf('.plain-board > p')).toBe('7 and 9 stones');
  expect(document.querySelectorAll('.plain-board button')).toHaveLength(7 + 9 + 7);
  click('Take 4 and 4');

  await open('#/wythoff-game');
  expect(textOf('.plain-board > p')).toBe('3 and 5 stones');
  answer('3 and 0');
  click('Take 0 and 5');
  expect(textOf('.ending h2')).toBe('Player 1 wins!');
  await follow('Review');
  expect(document.body.textContent).toMatch(/Player 2 never had a winning move/);
  await open('#/scores');
  expect(textOf('.standing')).toMatch(/Wythoff's Game.*Player 11Player 20/);
});

test('it is played against the computer with hints, and is offered no map or ladder', async () => {
  await open(addressOf('wythoff-game', { left: 2, right: 4, level: 'no-chance' }));
  expect([screen.queryByText('Map'), screen.queryByText('Ladder')]).toEqual([null, null]);
  for (let hints = 0; hints < 3; hints++) click('Hint');
  expect(textOf('.commentary')).toContain('Take 0 and 3');
  click('Take 2 and 0');
  await pause();
  expect(textOf('.ending h2')).toBe('You lose!');
});

test('a position on several lines is drawn as a picture', () => {
  const game = { ...wythoff, words: { ...wythoff.words, position: () => ' o\no o' } };
  const { container } = render(<plainDrawing.Board match={replay(game, newRecord(game))} />);
  expect(container.querySelector('samp')?.textContent).toBe(' o\no o');
});

test('the Chart pane has a drawing of its chart', async () => {
  vi.useRealTimers();
  const { states } = (await layOutGames())['wythoff-game'];
  expect(states.map(({ id }) => id)).toContain('playing.move.validating');
});
