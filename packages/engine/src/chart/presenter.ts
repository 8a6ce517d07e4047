import { assign, setup } from 'xstate';
import { earlier, type Match } from '../rules/match.ts';
import type { Line } from '../words/commentary.ts';

export const PAUSE_MS = 900;

interface Telling {
  /** What has been said since the player last acted. */
  told: Line[];
  /** The computer's move, and all that follows it. */
  untold: Line[];
}

function isComputersMove({ fact }: Line): boolean {
  return fact.type === 'moved' && fact.turn.player !== 'human';
}

/**
 * Tells a game at a human pace. The game's chart has answered at once, and only the telling waits,
 * so nothing that happens during the pause can lose the computer's move or repeat it.
 */
export const presenterChart = setup({
  types: {
    context: {} as Telling,
    events: {} as { type: 'TELL'; lines: Line[] },
  },
  delays: { pause: PAUSE_MS },
  guards: {
    hasComputersMove: ({ event }) => event.lines.some(isComputersMove),
    isUndo: ({ event }) => event.lines.some(({ fact }) => fact.type === 'undone'),
  },
  actions: {
    tell: assign(({ event }) => ({ told: event.lines, untold: [] })),
    holdBack: assign(({ event: { lines } }) => {
      const his = lines.findIndex(isComputersMove);
      return { told: lines.slice(0, his), untold: lines.slice(his) };
    }),
    addToTold: assign(({ context, event }) => ({ told: [...context.told, ...event.lines] })),
    catchUp: assign(({ context }) => ({ told: [...context.told, ...context.untold], untold: [] })),
  },
}).createMachine({
  id: 'presenter',
  context: { told: [], untold: [] },
  initial: 'caughtUp',
  states: {
    caughtUp: {
      on: {
        TELL: [
          { guard: 'hasComputersMove', target: 'pausing', actions: 'holdBack' },
          { actions: 'tell' },
        ],
      },
    },
    pausing: {
      after: { pause: { target: 'caughtUp', actions: 'catchUp' } },
      on: {
        TELL: [{ guard: 'isUndo', target: 'caughtUp', actions: 'tell' }, { actions: 'addToTold' }],
      },
    },
  },
});

/** During the pause, the match as it stood before the computer's move. */
export function heldMatch({ untold: [next] }: Telling): Match | undefined {
  return next && earlier(next.fact.match, next.fact.match.turns.length - 1);
}
