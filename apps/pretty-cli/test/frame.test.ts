import { stripVTControlCharacters } from 'node:util';
import { gameNamed, newRecord, replay } from '@last-move/engine';
import { wythoff } from '@last-move/engine/testing';
import { startGame } from '@last-move/play';
import widthOf from 'fast-string-width';
import { expect, test } from 'vitest';
import { afterEvent, openingState } from '../src/board/answers.ts';
import { drawFrame } from '../src/board/frame.ts';
import { drawHelp, helpWithGame } from '../src/board/help.ts';
import { afterReviewKey, drawReview, openReview } from '../src/board/review.ts';
import { afterKey, selectionOf, type BoardState } from '../src/board/state.ts';
import { defaultBoard } from '../src/games/default/board.ts';

const FULL = { width: 80, height: 24 };
const SMALL = { width: 40, height: 12 };

/** The board after these events, and then these keys. */
function boardAfter(
  name: string,
  setup: object,
  events: object[] = [],
  keys = '',
  isOnBoard = false,
) {
  const game = gameNamed(name);
  const match = replay(game, newRecord(game, { first: 'human', ...setup }, 1));
  const running = startGame({ match }, { isOnBoard });
  let state = openingState(running.view.get());
  for (const event of events) state = afterEvent(state, running, event);
  for (const key of keys.split(' ')) state = afterKey(state, key, 78);
  return state;
}

const answer = (text: string) => ({ type: 'ANSWER', text });
const [HINT, PEEK] = [{ type: 'HINT' }, { type: 'PEEK' }];

const linesOf = (state: BoardState, size = FULL) =>
  drawFrame(state, size).map((line) => stripVTControlCharacters(line));
const textOf = (state: BoardState, size = FULL) => linesOf(state, size).join('\n');

const LONG_NAMES = { names: ['名'.repeat(40), 'W'.repeat(40)], opponent: 'human' };
const STATES = {
  'Days with three hints': boardAfter('days', {}, [HINT, HINT, HINT, PEEK]),
  'a win under long names': boardAfter('days', LONG_NAMES, [answer('31'), answer('dec')], 'left'),
  "Nim's story": boardAfter('nim', {}, [], '', true),
  "Nim's options": boardAfter('nim', { skulls: 50 }, [answer('o')]),
  'five rows, one of them long': boardAfter('nim', { skulls: [46, 1, 1, 1, 1] }, [PEEK]),
  'a loss': boardAfter('nim', { skulls: 2 }, [answer('2')]),
};

function expectToFit(draw: (window: typeof FULL) => string[]) {
  for (const width of [10, 40, 41, 60, 68, 69, 79, 80, 200]) {
    for (const height of [3, 12, 17, 18, 23, 24, 60]) {
      const lines = draw({ width, height });
      expect(lines).toHaveLength(Math.min(height, 24));
      expect(lines.filter((line) => widthOf(line) >= width || line.includes('\n'))).toEqual([]);
    }
  }
}

test.each(Object.entries(STATES))('%s fits every window, as do its help and review', (_, state) => {
  expectToFit((window) => drawFrame(state, window, ['名'.repeat(300), 'x']));
  expectToFit((window) => drawHelp(helpWithGame(state.view), 0, window));
  expectToFit((window) => drawReview(openReview(state.view.match), window));
  for (const size of [FULL, SMALL]) expect(linesOf(state, size)[0]).toMatch(/^ (Days|Nim)/);
});

test.each([FULL, SMALL])('hints leave the board where it is, at $width by $height', (size) => {
  const boardOf = (state: BoardState) => textOf(state, size).split('turn, at')[0];
  for (const game of ['days', 'nim'])
    expect(boardOf(boardAfter(game, {}, [HINT, HINT, HINT], 'home'))).toBe(
      boardOf(boardAfter(game, {})),
    );
});

test.each([
  ['days', {}, 'day 20'],
  ['nim', { skulls: 12 }, 'take 3'],
  ['nim', { skulls: [1, 3, 1, 1], toss: 'any' }, 'take 3 from 2'],
])('in %s with %j, only the third hint chooses its move for Enter', (game, setup, move) => {
  expect(selectionOf(boardAfter(game, setup, [HINT, HINT]))).not.toBe(move);
  expect(selectionOf(boardAfter(game, setup, [HINT, HINT, HINT]))).toBe(move);
});

test.each([
  ['days', { start: { day: 15, month: 10 } }, 3],
  ['days', { start: { day: 31, month: 1 }, target: { day: 31, month: 3 } }, 2],
  ['nim', { skulls: [3, 1], toss: 'any' }, 1],
])('the examples in the help of %s with %j can be played', (game, setup, count) => {
  const before = game === 'nim' ? [answer('1 from 2')] : [];
  const forTwo = { ...setup, opponent: 'human' };
  const [rules] = helpWithGame(boardAfter(game, forTwo, before).view);
  const examples = /For example: (.*)\.$/.exec(rules)[1].split(/, | or /);
  const outcomes = examples.map(
    (text) => boardAfter(game, forTwo, [...before, answer(text)]).view.facts[0].type,
  );
  expect(outcomes).toEqual(Array(count).fill('moved'));
});

test("Nim's options have a heading of their own", () => {
  for (const answers of [['o'], ['o', '9'], ['o', '9', 'h']])
    expect(textOf(boardAfter('nim', {}, answers.map(answer)))).toMatch(/^ ─ Options ─/m);
  expect(textOf(boardAfter('nim', {}, ['o', '9', 'h', 's'].map(answer)))).toContain('Your turn');
});

test('a small window shows the months that can be reached', () => {
  const lines = linesOf(boardAfter('days', { start: { day: 15, month: 10 } }), SMALL);
  expect(lines.slice(2, 5).map((line) => line.slice(1, 4))).toEqual(['Oct', 'Nov', 'Dec']);
});

test('a score beside a level says that it counts them all', () => {
  expect(linesOf(boardAfter('nim', {}))[0]).toMatch(/Simple +All levels: Human - 0, Computer - 0/);
  expect(linesOf(boardAfter('days', {}))[0]).not.toContain('levels');
});

test.each([
  ['days', {}, 'right right', 'day 4'],
  ['days', {}, 'left', 'day 31'],
  ['days', {}, 'right down down', 'month 3'],
  ['days', { start: { day: 31, month: 1 } }, 'right down', 'month 5'],
  ['days', { start: { day: 29, month: 12 } }, 'down', 'day 30'],
  ['days', {}, 'pagedown', 'day 12'],
  ['days', {}, 'pagedown pagedown pagedown', 'day 31'],
  ['days', {}, 'pagedown pagedown pagedown pagedown', 'month 11'],
  ['days', {}, 'left pageup', 'day 21'],
  ['days', {}, 'pageup', 'day 2'],
  ['days', {}, 'end', 'month 12'],
  ['days', {}, 'down home', 'day 2'],
  ['nim', {}, 'end', 'take 3'],
  ['nim', { skulls: [3, 1, 5] }, 'pagedown', 'take 3 from 1'],
  ['nim', {}, 'right right', 'take 3'],
  ['nim', { toss: [1, 3, 4] }, 'up', 'take 3'],
  ['nim', { skulls: [3, 1, 5] }, 'right down', 'take 1 from 2'],
  ['nim', { skulls: [3, 1, 5] }, 'right up', 'take 2 from 3'],
])('in %s with %j, %s chooses %s', (game, setup, keys, move) => {
  expect(selectionOf(boardAfter(game, setup, [], keys))).toBe(move);
});

test('without colour, the chosen date and the chosen skulls stand out', () => {
  expect(textOf(boardAfter('days', {}, [], 'right'))).toContain('Jan @ ○[○]○ ○');
  expect(textOf(boardAfter('days', {}, [], 'up'), SMALL)).toContain('Dec █·');
  expect(textOf(boardAfter('nim', {}, [], 'right'))).toContain('[O.O] [O.O] (o.o) (o.o) (o.o)');
  expect(textOf(boardAfter('nim', { skulls: [2, 3] }, [], 'down right'), SMALL)).toMatch(
    /Row 1 \(oo\) \(oo\)\n.*Row 2 \[OO\] \[OO\] \(oo\)/,
  );
});

test('the map of Days marks day - month = 19, with a legend in words', () => {
  const lines = linesOf(boardAfter('days', {}, [PEEK]));
  const safeDays = lines.slice(2, 13).map((line) => (line.search(/[◆◇]/) - 3) / 2);
  expect(safeDays).toEqual([20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30]);
  expect(lines[14]).toMatch(/◆ winning move +◇ safe position/);
});

test('the map of Nim marks the tosses that leave 4k + 1', () => {
  const text = textOf(boardAfter('nim', { skulls: 7 }, [PEEK], 'right'));
  expect(text).toContain('[O.O] [◆.◆] (o.o) (o.o) (o.o) (◆.◆) (o.o)');
  expect(text).toMatch(/End your toss on ◆ to leave a safe position.*Toss 2 \(winning move\)/s);
});

test("the chieftain's mood follows the game", () => {
  expect(textOf(boardAfter('nim', {}, [answer('9')]))).toContain('GRRR!');
  expect(textOf(boardAfter('nim', { skulls: 2 }, [answer('1')]))).toContain('Hmph.');
  expect(textOf(STATES['a loss']).split('wins!')[0]).toContain('MWAHAHA!');
});

test('Tab turns through all of a story that does not fit', () => {
  const pages = ['', 'tab', 'tab tab', 'tab tab tab', 'tab tab tab tab'].map((keys) =>
    textOf(boardAfter('nim', {}, [], keys, true), SMALL),
  );
  expect(pages[0]).toMatch(/Mr. Smart.*Tab/s);
  for (const words of ['Mr. Smart', 'savages', 'earlier guests', 'onion.'])
    expect(pages.join()).toContain(words);
});

test('the default board keeps the chosen one of a hundred moves in sight', () => {
  const legalMoves = Array.from({ length: 100 }, (_, index) => `${index},${index + 1}`);
  const { view } = boardAfter('days', {});
  const match = { ...view.match, legalMoves };
  for (const chosen of legalMoves) {
    const lines = defaultBoard.draw({ ...view, match }, chosen, { width: 38, height: 5 });
    expect(lines).toHaveLength(5);
    expect(lines.join()).toMatch(new RegExp(`1 January.*\\[${chosen}\\]`));
  }
  // The longest move and its margin take 9 columns, so a row has four.
  expect(defaultBoard.moveAfter({ axis: 'down', step: 1 }, '1,2', match, 38)).toBe('5,6');
  expect(defaultBoard.moveAfter({ axis: 'across', step: -1 }, '0,1', match, 38)).toBe('99,100');
});

test('the default board grows for a tall position, and says so if it must cut one', () => {
  const { view } = boardAfter('days', {});
  const rows = Array.from({ length: 14 }, (_, index) => `row ${index + 1}`);
  const words = { ...view.match.game.words, position: () => rows.join('\n') };
  const match = { ...view.match, game: { ...view.match.game, words } };
  const drawn = (height: number) =>
    defaultBoard
      .draw({ ...view, match }, undefined, { width: 38, height })
      .map((line) => stripVTControlCharacters(line));
  expect(drawn(14)).toEqual(rows);
  expect(drawn(3)).toEqual(['row 1', 'row 2', '… Use --plain to see it all.']);
});

test.each(Object.entries(STATES))('%s shows all of its keys in a small window', (_, state) => {
  expect(linesOf(state, SMALL).at(-1)).toMatch(/Enter.*Esc back( +Tab more)?$/);
});

test('an ending has one way to stop', () => {
  expect(textOf(STATES['a loss'])).toMatch(/› \[Yes\] +No +Review the game\n/);
  expect(textOf(STATES['a win under long names'])).toMatch(/again +Review the game +\[Quit\]\n/);
});

/** The review of these moves, after these keys. */
function reviewText(game, setup: object, moves: string[], keys = '', size = FULL) {
  const match = replay(game, { ...newRecord(game, setup, 1), moves });
  const state = keys.split(' ').reduce(afterReviewKey, openReview(match));
  return stripVTControlCharacters(drawReview(state, size).join('\n'));
}

test('a review opens before the last missed win, and marks the better move', () => {
  const review = (keys = '') =>
    reviewText(
      gameNamed('days'),
      {},
      ['day 20', 'day 21', 'month 3', 'day 22', 'day 31', 'month 12'],
      keys,
    );
  // From 21 January, 21 February keeps day - month = 19.
  expect(review()).toMatch(/Move 3 of 6: the turning point, at 21 January.*21 - 2 = 19/s);
  expect(review()).toMatch(/Feb (· ){19}·\[○\]/);
  expect(review('left left left')).toMatch(
    /Move 1 of 6.*winning move.*Played: Move to 20 January/s,
  );
  expect(review('end right')).toMatch(/The end, at 31 December.*Player 2 won/s);
  expect(review('end')).not.toContain('retry');
});

test('a review offers no retry where undo is switched off', () => {
  const review = (without: string[]) =>
    reviewText(gameNamed('nim'), { without }, ['take 2', 'take 1', 'take 1']);
  expect(review([])).toContain('r retry');
  expect(review(['undo'])).not.toContain('retry');
});

test.each([FULL, SMALL])('a review keeps the lines of a drawn position, at $width', (size) => {
  const position = (piles) => piles.map((stones) => `  pile\n${'o'.repeat(stones)}`).join('\n');
  const game = { ...wythoff, words: { ...wythoff.words, position } };
  const setup = { left: 2, right: 4, opponent: 'human' };
  // The first move loses, and taking 3 on the right would have left the safe position (2, 1).
  expect(reviewText(game, setup, ['2,0', '0,4'], '', size)).toMatch(
    /\n {3}pile\n oo\n {3}pile\n oooo\n.*Move 1 of 2: the turning point ─/s,
  );
});
