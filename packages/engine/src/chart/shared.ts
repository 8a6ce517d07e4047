import { assertEvent, assign, enqueueActions, type ActionFunction } from 'xstate';
import { computerMove } from '../computer.ts';
import type { Move } from '../game.ts';
import {
  humanHasMoved,
  playerAt,
  positionOf,
  seatToMove,
  turnsOf,
  undone,
  winnerOf,
  type GameRecord,
  type PositionOf,
} from '../record.ts';
import type { Conversation, Fact, GameEvent, News } from './conversation.ts';

// The actions and guards that mean the same in both charts.

export const HINT_STEPS = 3;

export type Action<C extends Conversation> = ActionFunction<
  C,
  GameEvent,
  GameEvent,
  undefined,
  never,
  never,
  never,
  never,
  Fact<C['record']>
>;

/** What a context holds on arriving at a position. */
export function arrivingAt<R extends GameRecord>(
  record: R,
): { record: R; position: PositionOf<R>; verdict: null; hintStep: 0 } {
  return { record, position: positionOf(record), verdict: null, hintStep: 0 };
}

export function update<C extends Conversation>(
  change: (context: C, event: GameEvent) => Partial<C> | null,
): Action<C> {
  return assign<C, GameEvent, undefined, GameEvent, never>(
    ({ context, event }) => change(context, event) ?? {},
  );
}

export function announce<C extends Conversation>(tell: (context: C) => News | null): Action<C> {
  return enqueueActions<C, GameEvent, undefined, GameEvent, never, never, never, never, Fact>(
    ({ context, enqueue }) => {
      const news = tell(context);
      const { record, position, origin } = context;
      if (news) enqueue.emit({ record, position, origin, ...news });
    },
  ) as Action<C>;
}

export function answerIn(event: GameEvent): string {
  assertEvent(event, 'ANSWER');
  return event.text.trim();
}

function afterMove<C extends Conversation>(context: C, move: Move): C {
  const { record } = context;
  return { ...context, ...arrivingAt({ ...record, moves: [...record.moves, move] }) };
}

// oxlint-disable-next-line typescript/explicit-function-return-type -- XState reads the names off the inferred type
export function sharedActions<C extends Conversation>() {
  return {
    playHumanMove: update<C>((context) =>
      context.verdict?.kind === 'move' ? afterMove(context, context.verdict.move) : null,
    ),
    playComputerMove: update<C>((context) => afterMove(context, computerMove(context.record))),
    takeBack: update<C>((context) => ({ ...context, ...arrivingAt(undone(context.record)) })),
    markHelped: update<C>((context) => ({
      ...context,
      record: { ...context.record, helped: true },
      verdict: null,
    })),
    nextHint: update<C>((context) => ({
      ...context,
      hintStep: Math.min(context.hintStep + 1, HINT_STEPS),
    })),
    stopAsking: update<C>((context) => ({ ...context, question: null })),

    ask: announce<C>(({ question }) => question && { type: 'asked', question }),
    refuse: announce<C>(({ question, verdict }) =>
      question && verdict?.kind === 'refused'
        ? { type: 'refused', question, refusal: verdict.refusal }
        : null,
    ),
    announceStart: announce<C>(() => ({ type: 'started' })),
    announceTurn: announce<C>(({ record }) => ({ type: 'turn', seat: seatToMove(record) })),
    announceMove: announce<C>(({ record }) => {
      const turn = turnsOf(record).at(-1);
      return turn ? { type: 'moved', turn } : null;
    }),
    announceUndo: announce<C>(() => ({ type: 'undone' })),
    giveHint: announce<C>(({ hintStep }) => ({ type: 'hinted', step: hintStep })),
    showMap: announce<C>(() => ({ type: 'peeked' })),
    announceWinner: announce<C>(({ record }) => {
      const seat = winnerOf(record);
      return seat && { type: 'won', seat };
    }),
  };
}

interface GuardArgs {
  context: Conversation;
}

export const sharedGuards = {
  isOver: ({ context }: GuardArgs): boolean => winnerOf(context.record) !== null,
  isComputersTurn: ({ context: { record } }: GuardArgs): boolean =>
    playerAt(record, seatToMove(record)) !== 'human',
  isRefused: ({ context }: GuardArgs): boolean => context.verdict?.kind === 'refused',
  canUndo: ({ context }: GuardArgs): boolean => humanHasMoved(context.record),
};
