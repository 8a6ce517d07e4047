// @vitest-environment happy-dom
import { GAMES, openRecord, type GameEvent } from '@last-move/engine';
import { openShared, startGame } from '@last-move/play';
import { act } from '@testing-library/react';
import { beforeEach, expect, test } from 'vitest';
import { route } from '../src/app/router.ts';
import { followFact, keepSetup } from '../src/browser/chosen-setup.ts';
import { saves } from '../src/browser/saves.ts';
import { addressOf, answer, follow, open, pause, startAfresh, textOf, toss } from './app.tsx';

beforeEach(startAfresh);

/** Opens this page's address as a second tab would, and returns a way to act in that tab. */
function openSecondTab() {
  const opened = openShared(saves, openRecord(location.hash, GAMES), '');
  if (opened.key === undefined) keepSetup(opened.match);
  const { actor, send } = startGame(opened, { saves, isOnBoard: false });
  actor.on('*', followFact);
  return (event: GameEvent) => {
    send(event);
    act(() => void dispatchEvent(new Event('storage')));
  };
}

const stars = () => document.querySelectorAll('.earned-stars li[data-earned=true]').length;

test('a hint in a second tab costs the stars in the first', async () => {
  await open(addressOf('days', { opponent: 'computer', start: { day: 15, month: 10 } }));
  answer('29');
  await pause();
  openSecondTab()({ type: 'HINT' });
  // From 29 October, a player who keeps day - month = 19 wins within two moves.
  for (let moves = 0; moves < 2 && !textOf('.ending h2'); moves++) {
    answer(/^31|December/.test(textOf('.position')) ? '31 December' : '30 November');
    await pause();
  }
  expect([textOf('.ending h2'), stars()]).toEqual(['You win!', 1]);
});

test('so does one before the first move', async () => {
  await open('#/');
  await follow('Play Nim');
  openSecondTab()({ type: 'HINT' });
  toss(2);
  expect([textOf('.ending h2'), stars()]).toEqual(['You win!', 1]);
});

test('a tab that has not moved yet follows the other, and keeps its history of the chart', async () => {
  const history = () => route.get().page.play.history;
  await open(addressOf('nim', {}));
  const before = history();
  openSecondTab()({ type: 'MOVE', move: 'take 2' });
  expect([textOf('.ending h2'), saves.list().length]).toEqual(['You win!', 1]);
  expect(textOf('.score')).toContain('Human - 1, Computer - 0');
  expect(history()).toBe(before);
});
