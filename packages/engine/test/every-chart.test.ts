import { describe, expect, test } from 'vitest';
import { SimulatedClock, createActor } from 'xstate';
import { wythoff } from './wythoff.ts';
import { days, newRecord, nim, replay } from '../src/public.ts';

// Each chart is written out in full, so this keeps the parts that they repeat in step.
// In these set-ups, if both players make their first legal move, the second player wins at once.

const GAMES = [
  { game: days, setup: { start: { day: 29, month: 12 } }, typed: '30' },
  { game: nim, setup: { skulls: 3 }, typed: '1' },
  { game: wythoff, setup: { left: 1, right: 1 }, typed: '1 0' },
];

const AGAINST_NO_CHANCE = { opponent: 'computer', first: 'human', level: 'no-chance' };
const NEXT_TURN = ['turn', 'asked'];

describe.each(GAMES)('the chart of $game.title', ({ game, setup, typed }) => {
  function start(more = {}, input = {}) {
    const record = newRecord(game, { ...setup, opponent: 'human', ...more }, 1);
    const clock = new SimulatedClock();
    const actor = createActor(game.chart, { input: { record, strict: false, ...input }, clock });
    const facts = [];
    actor.on('*', ({ type }) => facts.push(type));
    actor.start();
    const context = () => actor.getSnapshot().context;
    /** Gives the facts that the event led to. */
    const send = (type, rest = {}) => (actor.send({ type, ...rest }), facts.splice(0));
    const move = () => send('MOVE', { move: replay(game, context().record).legalMoves[0] });
    const wait = (milliseconds) => (clock.increment(milliseconds), facts.splice(0));
    return { actor, wait, opening: facts.splice(0), context, send, move };
  }

  function finished(more = {}) {
    const chart = start(more);
    chart.move();
    return { ...chart, ending: chart.move() };
  }

  test('starts, refuses what is not legal, and plays a typed move', () => {
    const { opening, send } = start();
    expect(opening).toEqual(['started', ...NEXT_TURN]);
    expect(send('MOVE', { move: 'nonsense' })).toEqual([]);
    expect(send('ANSWER', { text: 'nonsense' })).toEqual(['refused']);
    expect(send('ANSWER', { text: typed })).toEqual(['moved', ...NEXT_TURN]);
  });

  test('lets the computer reply', () => {
    const { move, context } = start(AGAINST_NO_CHANCE);
    expect(move()).toEqual(['moved', 'moved', 'won', 'asked']);
    expect(context().score).toEqual([0, 1]);
  });

  test('lets the computer think first, if it is given a pause', () => {
    const { actor, move, send, wait } = start(AGAINST_NO_CHANCE, { pause: 500 });
    expect([move(), actor.getSnapshot().value]).toEqual([['moved'], 'computerThinking']);
    expect([wait(499), send('ANSWER', { text: typed }), send('HINT')]).toEqual([[], [], []]);
    expect(wait(1)).toEqual(['moved', 'won', 'asked']);
  });

  test('drops the reply after an undo in the pause', () => {
    const { move, send, wait } = start(AGAINST_NO_CHANCE, { pause: 500 });
    move();
    expect([send('UNDO'), wait(500)]).toEqual([['undone', ...NEXT_TURN], []]);
  });

  test('refuses a mistake in a puzzle, typed or pointed at', () => {
    const { move, send, context } = start(AGAINST_NO_CHANCE, { isPuzzle: true });
    expect([move(), send('ANSWER', { text: typed })]).toEqual([['refused'], ['refused']]);
    expect(context().record.moves).toEqual([]);
  });

  test('refuses to undo a game that was over when it was opened, but not its rematch', () => {
    const { send, move, context } = start({}, { record: finished().context().record });
    expect([send('UNDO'), context().score]).toEqual([[], [0, 0]]);
    send('ANSWER', { text: 'yes' });
    move();
    expect(send('UNDO')).toEqual(['undone', ...NEXT_TURN]);
  });

  test('undoes and redoes a move, once there is one', () => {
    const { send, move, context } = start();
    expect([send('UNDO'), send('REDO')]).toEqual([[], []]);
    move();
    expect([send('UNDO'), context().record.moves]).toEqual([['undone', ...NEXT_TURN], []]);
    expect(send('REDO')).toEqual(['moved', ...NEXT_TURN]);
    expect(context().record.moves).toHaveLength(1);
  });

  test('takes no undo where that is switched off', () => {
    const { send, move } = start({ without: ['undo'] });
    move();
    expect(send('UNDO')).toEqual([]);
  });

  test.each([
    ['HINT', 'hinted', 'hints'],
    ['PEEK', 'peeked', 'map'],
    ['REVIEW', 'reviewed', 'review'],
  ])('counts %s as help, unless it is switched off', (event, fact, help) => {
    const { send, context } = start();
    expect([send(event), context().record.helped]).toEqual([[fact], true]);
    expect(start({ without: [help] }).send(event)).toEqual([]);
  });

  test('starts the hints afresh on each turn', () => {
    const { send, move, context } = start();
    send('HINT');
    expect(context().hints).toBe(1);
    move();
    expect(context().hints).toBe(0);
  });

  test('counts a win, and lets no undo take it back', () => {
    const { ending, send, context } = finished();
    expect([ending, context().score]).toEqual([
      ['moved', 'won', 'asked'],
      [0, 1],
    ]);
    expect([send('UNDO'), context().score]).toEqual([[], [0, 1]]);
  });

  test('keeps the score for a rematch, and takes a new one from elsewhere', () => {
    const { send, context } = finished();
    expect(send('ANSWER', { text: 'yes' })).toEqual(['started', ...NEXT_TURN]);
    expect(context()).toMatchObject({ score: [0, 1], record: { moves: [] } });
    send('RECOUNT', { score: [3, 4] });
    expect(context().score).toEqual([3, 4]);
  });

  test.each([
    ['ANSWER', { text: 'no' }],
    ['END_OF_INPUT', {}],
  ])('completes after a win on %s %j', (event, rest) => {
    const { actor, send } = finished();
    expect([send(event, rest), actor.getSnapshot().status]).toEqual([['left'], 'done']);
  });
});
