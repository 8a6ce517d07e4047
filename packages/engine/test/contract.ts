import { expect } from 'vitest';
import { createActor } from 'xstate';
import { newRecord, replay, type Rules } from '../src/index.ts';
import { makeRecordFile, openRecord } from '../src/records/file.ts';
import { makeLink } from '../src/records/link.ts';
import type { Game } from '../src/rules/game.ts';
import { createCommentator } from '../src/strategy/commentary.ts';
import { keyOf, moverWins } from '../src/strategy/solver.ts';

/** Every position that play can reach, or one of each that play alike. It throws if play can loop. */
export function reachable<Position>(rules: Rules<Position>) {
  const found = new Map<unknown, Position>();
  const underWay = new Set<unknown>();
  (function visit(position: Position) {
    const key = keyOf(rules, position);
    if (underWay.has(key)) throw new Error(`Play can come back to ${JSON.stringify(position)}.`);
    if (found.has(key)) return;
    underWay.add(key);
    for (const move of rules.legalMoves(Object.freeze(position))) visit(rules.play(position, move));
    underWay.delete(key);
    found.set(key, position);
  })(rules.start);
  return [...found.values()];
}

function expectSoundRules(rules: Rules) {
  const faults = reachable(rules).filter((position) => {
    const moves = rules.legalMoves(position);
    const simple = rules.simpleMoves?.(position) ?? moves;
    return (
      moves.some((move) => typeof move !== 'string' || move === '') ||
      new Set(moves).size < moves.length ||
      simple.some((move) => !moves.includes(move)) ||
      simple.length < Math.min(1, moves.length)
    );
  });
  expect(faults).toEqual([]);
}

/** What every game must keep to, under every set-up. */
export function expectContract(game: Game, setup: object = {}, seed = 1) {
  const { rules } = replay(game, newRecord(game, setup));
  expectSoundRules(rules);

  // No Chance takes the seat that can win, against a human who picks moves by the seed.
  const first = moverWins(rules, rules.start) ? 'computer' : 'human';
  const record = newRecord(
    game,
    { ...setup, opponent: 'computer', first, level: 'no-chance' },
    seed,
  );
  const actor = createActor(game.chart, { input: { record } });
  const comment = createCommentator(game, record);
  const told: string[] = [];
  actor.on('*', (fact) => told.push(...comment(fact)));
  const refusals: unknown[] = [];
  actor.on('refused', (fact) => refusals.push(fact));
  actor.start();
  let match = replay(game, actor.getSnapshot().context.record);
  while (!match.winner) {
    for (let step = 1; step <= 3; step++) actor.send({ type: 'HINT' });
    refusals.length = 0;
    actor.send({ type: 'ANSWER', text: 'no such move' });
    expect(refusals).toHaveLength(1);
    expect(actor.getSnapshot().context.record.moves).toEqual(match.record.moves);
    actor.send({
      type: 'MOVE',
      move: match.legalMoves[(seed * (match.turns.length + 7)) % match.legalMoves.length],
    });
    match = replay(game, actor.getSnapshot().context.record);
  }
  expect(match.winner).toBe(first === 'computer' ? 1 : 2);
  expect(actor.getSnapshot().matches('won')).toBe(true);

  const kept = replay(game, { ...match.record, id: 'k3' });
  expect(openRecord(makeLink(kept), [game]).record).toEqual(kept.record);
  expect(openRecord(makeRecordFile(kept), [game]).record).toEqual(kept.record);

  const { words } = game;
  const lesson = game.lesson(record.setup, rules);
  const said = match.turns.flatMap((turn) => [
    words.position(turn.to),
    words.deed(turn),
    words.order(turn.move, turn.to),
    lesson.whereToLook(turn.from),
    lesson.whyItWins(turn.to),
  ]);
  expect(
    [...told, ...said, words.summary(record.setup), ...words.rules(record.setup), lesson.idea].join(
      ' ',
    ),
  ).not.toMatch(/undefined|NaN|\[object/);
}
