import { assertEvent, assign, emit, setup } from 'xstate';
import type { Definition } from '../game.ts';
import { scoreAfter } from '../records/scores.ts';
import { humanHasMoved, lastHumanMove, replay, type Match, type Turn } from '../rules/match.ts';
import { allows, type Help } from '../rules/help.ts';
import { underName } from '../rules/names.ts';
import { rematchOf, rewound, withMove, type GameRecord } from '../rules/record.ts';
import type { Move } from '../rules/rules.ts';
import { playerAt, type Seat, type Seating } from '../rules/seats.ts';
import { accept, type Refusal } from '../rules/verdict.ts';
import { HINT_STEPS } from '../strategy/advice.ts';
import { computerMove } from '../strategy/computer.ts';
import type { Conversation, Fact, GameEvent, Input, Origin, Question } from './vocabulary.ts';

const replayed = new WeakMap<GameRecord, Match>();

/** Guards and actions ask for the match many times a move, so each record is replayed once. */
export function matchIn<Setup extends Seating, Position>(
  game: Definition<Setup, Position>,
  { record }: Pick<Conversation<Setup>, 'record'>,
): Match<Setup, Position> {
  const match = (replayed.get(record) as Match<Setup, Position>) ?? replay(game, record);
  replayed.set(record, match);
  return match;
}

export function answerIn({ verdict }: Pick<Conversation, 'verdict'>): unknown {
  return verdict?.kind === 'accepted' ? verdict.value : undefined;
}

/** The guards and actions that every game's chart is set up with. */
export function conversation<Setup extends Seating, Position>(game: Definition<Setup, Position>) {
  const matchOf = (context: Conversation<Setup>): Match<Setup, Position> => matchIn(game, context);

  return setup({
    types: {
      context: {} as Conversation<Setup>,
      // `undefined` would be lost in inference, and the input would then be required.
      input: {} as Input<Setup> | void,
      events: {} as GameEvent<Position>,
      emitted: {} as Fact<Setup, Position>,
    },
    guards: {
      isStrict: ({ context }) => context.strict,
      isFriendly: ({ context }) => !context.strict,
      isOver: ({ context }) => matchOf(context).winner !== null,
      isComputersTurn: ({ context }) =>
        playerAt(context.record.setup, matchOf(context).seat) !== 'human',
      isLegal: ({ context, event }) =>
        event.type === 'MOVE' && matchOf(context).legalMoves.includes(event.move),
      isOutOfReach: ({ context, event }) =>
        event.type === 'WHY_NOT' &&
        game.judgePosition?.(event.to, matchOf(context)).kind === 'refused',
      allows: ({ context }, { help }: { help: Help }) => allows(context.record.setup, help),
      canUndo: ({ context }) =>
        allows(context.record.setup, 'undo') && humanHasMoved(matchOf(context)),
      canRedo: ({ context }) => context.undone.length > 0,
      isRefused: ({ context }) => context.verdict?.kind === 'refused',
      isOffered: ({ event }, { choices = [] }: Question) =>
        event.type === 'CHOOSE' && choices.some(({ value }) => value === event.choice),
      answerIs: ({ context }, { answer }: { answer: string }) => answerIn(context) === answer,
    },
    actions: {
      judgeAnswer: assign(({ context, event }, question: Question) => {
        assertEvent(event, 'ANSWER');
        return { verdict: question.judge(event.text.trim(), matchOf(context), context) };
      }),
      judgePosition: assign(({ context, event }) => {
        assertEvent(event, 'WHY_NOT');
        return { verdict: game.judgePosition?.(event.to, matchOf(context)) };
      }),
      acceptChoice: assign(({ event }) => {
        assertEvent(event, 'CHOOSE');
        return { verdict: accept(event.choice) };
      }),
      playHumanMove: assign(({ context, event }) => ({
        record: withMove(
          context.record,
          event.type === 'MOVE' ? event.move : (answerIn(context) as Move),
        ),
        undone: [],
      })),
      // After a redo, he too plays as he did before.
      playComputerMove: assign(({ context }) => {
        const [move = computerMove(matchOf(context)), ...undone] = context.undone;
        return { record: withMove(context.record, move), undone };
      }),
      playAgain: assign(
        ({
          context: {
            record,
            undone: [move, ...undone],
          },
        }) => ({ record: withMove(record, move as Move), undone }),
      ),
      takeBack: assign(({ context }) => {
        const { record, score, undone, isSettled } = context;
        const index = lastHumanMove(matchOf(context));
        return {
          record: rewound(record, index),
          ...(!isSettled && {
            score: scoreAfter(score, matchOf(context), -1),
            undone: [...record.moves.slice(index), ...undone],
          }),
        };
      }),
      unsettle: assign({ isSettled: false }),
      countResult: assign(({ context }) =>
        context.isSettled ? {} : { score: scoreAfter(context.score, matchOf(context)) },
      ),
      recount: assign(({ event }) => {
        assertEvent(event, 'RECOUNT');
        return { score: event.score };
      }),
      clearTurn: assign({ verdict: null, halfMove: null, hints: 0 }),
      // Looking back at a finished game helps nobody to win it.
      markHelped: assign(({ context }) =>
        matchOf(context).winner ? {} : { record: { ...context.record, helped: true } },
      ),
      nextHint: assign(({ context }) => ({ hints: Math.min(context.hints + 1, HINT_STEPS) })),
      startRematch: assign(({ context }) => ({
        record: rematchOf({
          ...context.record,
          setup: underName(context.record.setup, context.ownName),
        }),
        isSettled: false,
        usedOptions: false,
      })),

      announceStart: emit(({ context }, { origin }: { origin: Origin }) => ({
        type: 'started' as const,
        match: matchOf(context),
        origin,
      })),
      announce: emit(
        ({ context }, { fact }: { fact: 'turn' | 'peeked' | 'reviewed' | 'left' }) => ({
          type: fact,
          match: matchOf(context),
        }),
      ),
      ask: emit(({ context }, question: Question) => ({
        type: 'asked' as const,
        match: matchOf(context),
        question,
      })),
      refuse: emit(({ context }, question: Question) => ({
        type: 'refused' as const,
        match: matchOf(context),
        question,
        refusal: context.verdict as Refusal,
      })),
      announceMove: emit(({ context }) => ({
        type: 'moved' as const,
        match: matchOf(context),
        turn: matchOf(context).turns.at(-1) as Turn<Position>,
      })),
      announceUndo: emit(({ context }) => ({
        type: 'undone' as const,
        match: matchOf(context),
        isNewGame: context.isSettled,
      })),
      giveHint: emit(({ context }) => ({
        type: 'hinted' as const,
        match: matchOf(context),
        step: context.hints,
      })),
      announceWinner: emit(({ context }) => ({
        type: 'won' as const,
        match: matchOf(context),
        seat: matchOf(context).winner as Seat,
        score: context.score,
      })),
    },
  });
}
