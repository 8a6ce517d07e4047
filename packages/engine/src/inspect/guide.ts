import { createTracer, type Recorder, type Words } from '@last-move/inspector';
import type { AnyMachineSnapshot } from 'xstate';
import type { Inspect } from '../chart/actor.ts';
import type { GameContext } from '../chart/context.ts';
import type { GameEvent } from '../chart/events.ts';
import { describePosition, nameOf } from '../rules/describe.ts';
import type { Game } from '../rules/game.ts';
import { replay } from '../rules/match.ts';
import { overviewOf } from './overview.ts';

const JUDGED_EVENTS: string[] = ['ANSWER', 'CHOOSE', 'WHY_NOT'] satisfies GameEvent['type'][];

/** What a learner follows from move to move. */
function wordsFor(game: Game, snapshot: AnyMachineSnapshot, eventType: string): Words {
  const { record, verdict } = snapshot.context as GameContext;
  const match = replay(game, record);
  const isRefusal = verdict?.kind === 'refused' && JUDGED_EVENTS.includes(eventType);
  return {
    values: [
      ['position', describePosition(match)],
      ['to move', match.winner ? 'nobody' : nameOf(match, match.seat)],
      ['verdict', verdict?.kind ?? 'none'],
      ['moves', record.moves.join(', ') || 'none'],
    ],
    notice: isRefusal ? `Refused (${verdict.reason}): ${verdict.message}` : undefined,
  };
}

/** Records games for the inspector, each with its overview and in its own words. */
export function recordingTo(recorder: Recorder): Inspect {
  return (game) =>
    createTracer(recorder, {
      overview: overviewOf(game),
      wordsFor: (snapshot, { type }) => wordsFor(game, snapshot, type),
    });
}
