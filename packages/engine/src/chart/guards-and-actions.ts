import { assertEvent, assign, emit, setup } from 'xstate';
import { scoreAfter } from '../records/scores.ts';
import type { Fact, Game, Match, Question } from '../rules/game.ts';
import { allows, canReview } from '../rules/help.ts';
import { humanHasMoved, lastHumanMove, replay } from '../rules/match.ts';
import { withPlayerName } from '../rules/names.ts';
import { rematchOf, rewindTo, withMove } from '../rules/record.ts';
import type { Move, Turn } from '../rules/rules.ts';
import { playerAt, type BaseSetup, type Seat } from '../rules/seats.ts';
import { refuse, type Refusal } from '../rules/verdict.ts';
import { HINT_STEPS } from '../strategy/advice.ts';
import { computerMove } from '../strategy/computer.ts';
import { isMistake, refusalOfMistake } from '../strategy/mistakes.ts';
import type { GameTag } from './actor.ts';
import { answerIn, type GameContext, type GameInput } from './context.ts';
import type { GameEvent } from './events.ts';
import type { JudgedQuestion } from './questions.ts';

/** XState's `setup`, with the guards and actions that every game's chart uses. */
export function gameSetup<
  Setup extends BaseSetup,
  Position,
  Answer extends { type: string; move?: Move },
  Reason extends string,
  Context extends GameContext<Setup, Answer> = GameContext<Setup, Answer>,
>(game: Game<Setup, Position>) {
  type Asked = JudgedQuestion<Answer, Match<Setup, Position>, Context>;
  // Most guards and actions need the match, so each record is replayed only once.
  const matches = new WeakMap<object, Match<Setup, Position>>();
  function matchOf({ record }: Pick<Context, 'record'>): Match<Setup, Position> {
    const match = matches.get(record) ?? replay(game, record);
    matches.set(record, match);
    return match;
  }
  const fact = <Type extends string>(type: Type, context: Context) => ({
    type,
    match: matchOf(context),
  });
  const isComputersTurn = (context: Context): boolean =>
    playerAt(context.record.setup, matchOf(context).seat) !== 'human';
  // The winning move is what scores, so a game that was over when it was opened is not counted again.
  function afterMove(context: Context, move: Move, undone: readonly Move[]): Context {
    const record = withMove(context.record, move);
    return { ...context, record, undone, score: scoreAfter(context.score, matchOf({ record })) };
  }

  return setup({
    types: {
      context: {} as Context,
      // `undefined` would be lost in inference, and the input would then be required.
      input: {} as GameInput<Setup> | void,
      events: {} as GameEvent<Position>,
      emitted: {} as Fact<Setup, Position, Reason>,
      tags: {} as GameTag,
    },
    delays: { pause: ({ context }) => context.pause },
    guards: {
      isOver: ({ context }) => matchOf(context).winner !== null,
      isComputersTurn: ({ context }) => isComputersTurn(context),
      computerPauses: ({ context }) => isComputersTurn(context) && context.pause > 0,
      isLegal: ({ context, event }) =>
        event.type === 'MOVE' && matchOf(context).legalMoves.includes(event.move),
      isPuzzleMistake: ({ context, event }) =>
        context.isPuzzle && event.type === 'MOVE' && isMistake(matchOf(context), event.move),
      isOutOfReach: ({ context, event }) =>
        event.type === 'WHY_NOT' &&
        game.judgePosition?.(event.to, matchOf(context)).kind === 'refused',
      isOffered: ({ event }, { choices = [] }: Question) =>
        event.type === 'CHOOSE' && choices.some(({ value }) => value === event.choice),
      isRefused: ({ context }) => context.verdict?.kind === 'refused',
      answerIs: ({ context }, { answer }: { answer: Answer['type'] }) =>
        answerIn<Answer>(context)?.type === answer,
      canUndo: ({ context }) =>
        allows(context.record.setup, 'undo') && humanHasMoved(matchOf(context)),
      canRedo: ({ context }) => context.undone.length > 0,
      allowsHints: ({ context }) => allows(context.record.setup, 'hints'),
      allowsMap: ({ context }) => allows(context.record.setup, 'map'),
      showsMap: ({ context }) => context.showsMap,
      allowsReview: ({ context }) => canReview(matchOf(context)),
    },
    actions: {
      judgeAnswer: assign(({ context, event }, question: Asked) => {
        assertEvent(event, ['ANSWER', 'CHOOSE']);
        const text: unknown = event.type === 'ANSWER' ? event.text : event.choice;
        if (typeof text !== 'string')
          return { ...context, verdict: refuse('not-a-choice', 'An answer must be a string.') };
        const match = matchOf(context);
        const verdict = question.judge(text.trim(), match, context);
        const move = verdict.kind === 'accepted' ? verdict.value.move : undefined;
        if (context.isPuzzle && move !== undefined && isMistake(match, move))
          return { ...context, verdict: refusalOfMistake(match, move) };
        return { ...context, verdict };
      }),
      judgePosition: assign(({ context, event }) => {
        assertEvent(event, 'WHY_NOT');
        return { ...context, verdict: game.judgePosition?.(event.to, matchOf(context)) };
      }),
      playHumanMove: assign(({ context, event }) => {
        const move = event.type === 'MOVE' ? event.move : (answerIn<Answer>(context)?.move as Move);
        return afterMove(context, move, []);
      }),
      // After a redo, the computer repeats its reply too.
      playComputerMove: assign(({ context }) => {
        const [move = computerMove(matchOf(context)), ...undone] = context.undone;
        return afterMove(context, move, undone);
      }),
      redoMove: assign(({ context }) => {
        const [move, ...undone] = context.undone;
        return afterMove(context, move as Move, undone);
      }),
      undoMove: assign(({ context }) => {
        const index = lastHumanMove(matchOf(context));
        const record = rewindTo(context.record, index);
        const undone = [...context.record.moves.slice(index), ...context.undone];
        return { ...context, record, undone };
      }),
      resetTurn: assign(({ context }) => ({ ...context, verdict: null, hints: 0 })),
      showMap: assign(({ context }) => ({ ...context, showsMap: true })),
      hideMap: assign(({ context }) => ({ ...context, showsMap: false })),
      replaceScore: assign(({ context, event }) => {
        assertEvent(event, 'RECOUNT');
        return { ...context, score: event.score };
      }),
      // Looking back at a finished game helps nobody to win it.
      markHelped: assign(({ context }) =>
        matchOf(context).winner
          ? context
          : { ...context, record: { ...context.record, helped: true } },
      ),
      countHint: assign(({ context }) => ({
        ...context,
        hints: Math.min(context.hints + 1, HINT_STEPS),
      })),
      resetForRematch: assign(({ context }) => {
        const record = {
          ...context.record,
          setup: withPlayerName(context.record.setup, context.ownName),
        };
        return { ...context, record: rematchOf(record) };
      }),

      ask: emit(({ context }, question: Question) => ({ ...fact('asked', context), question })),
      refuse: emit(({ context }, question: Question) => ({
        ...fact('refused', context),
        question,
        refusal: context.verdict as Refusal<Reason>,
      })),
      refuseMistake: emit(({ context, event }) => {
        assertEvent(event, 'MOVE');
        const refusal = refusalOfMistake(matchOf(context), event.move) as Refusal<Reason>;
        return { ...fact('refused', context), question: game.moveQuestion, refusal };
      }),
      giveHint: emit(({ context }) => ({ ...fact('hinted', context), step: context.hints })),
      announceStart: emit(({ context }) => ({ ...fact('started', context), origin: 'opened' })),
      announceRematch: emit(({ context }) => ({ ...fact('started', context), origin: 'rematch' })),
      announceTurn: emit(({ context }) => fact('turn', context)),
      announceMove: emit(({ context }) => ({
        ...fact('moved', context),
        turn: matchOf(context).turns.at(-1) as Turn<Position>,
      })),
      announceUndo: emit(({ context }) => fact('undone', context)),
      announcePeek: emit(({ context }) => fact('peeked', context)),
      announceReview: emit(({ context }) => fact('reviewed', context)),
      announceWinner: emit(({ context }) => ({
        ...fact('won', context),
        seat: matchOf(context).winner as Seat,
        score: context.score,
      })),
      announceLeaving: emit(({ context }) => fact('left', context)),
    },
  });
}
