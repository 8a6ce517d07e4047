import {
  LESSONS,
  OPTIONS_ANSWER,
  autosave,
  coachWords,
  randomSeed,
  restarted,
  viewOf,
  type GameEvent,
  type GameRecord,
  type OpenedGame,
} from '@last-move/engine';
import { review } from '../commands/review.ts';
import { showRules } from '../commands/rules.ts';
import { Leaving } from '../screen/screen.ts';
import type { Session } from '../session.ts';
import { daysTable } from './days-table.ts';
import { nimTable } from './nim-table.ts';
import type { Table } from './table.ts';

/** The words that stand for an event, and what to say if the chart ignores it. */
const REQUESTS = new Map<string, { event: GameEvent; ifIgnored: string }>([
  ['hint', { event: { type: 'HINT' }, ifIgnored: 'Hints are for when it is your move.' }],
  ['map', { event: { type: 'PEEK' }, ifIgnored: 'The map is for when it is your move.' }],
  ['undo', { event: { type: 'UNDO' }, ifIgnored: 'There is no move of yours to undo.' }],
]);

function tellCoaching({ screen }: Session, table: Table): void {
  table.actor.on('*', (fact) => {
    for (const words of coachWords(fact)) screen.say(words, 'coach');
    if (fact.type === 'peeked') {
      screen.draw(table.drawMap());
      screen.say(LESSONS[fact.record.game].idea, 'coach');
    }
  });
}

/** Passes replies to the chart until the player leaves. Resolves to the game to play next, if any. */
async function relay(session: Session, table: Table): Promise<OpenedGame | undefined> {
  const { actor } = table;
  for (;;) {
    const reply = await table.ask();
    const word = reply.trim().toLowerCase();
    const before = actor.getSnapshot();
    const { record, question, winner } = viewOf(before);
    const request = REQUESTS.get(word);

    if (word === 'quit' || word === 'exit') return undefined;
    if (word === 'again' && question === null)
      return saved(session, restarted(record, randomSeed()));
    if (word === 'review' && winner) {
      const retry = await review(session, record);
      if (retry) return { record: retry };
    } else if (word === 'rules' || word === 'help') {
      showRules(session, record.game);
    } else if (request) {
      actor.send(request.event);
      if (actor.getSnapshot() === before) session.screen.say(request.ifIgnored, 'refusal');
    } else {
      actor.send({ type: 'ANSWER', text: word === 'options' ? OPTIONS_ANSWER : reply });
    }
  }
}

function saved({ store }: Session, record: GameRecord): OpenedGame {
  return { id: store.add(record), record };
}

export async function play(
  session: Session,
  opened: OpenedGame,
  firstAnswer?: string,
): Promise<void> {
  const { screen, store } = session;
  const { id, record } = opened;
  const table =
    record.game === 'days' ? daysTable(session, record) : nimTable(session, { id, record });
  const savedId = autosave(table.actor, store, opened);
  tellCoaching(session, table);
  table.actor.start();
  if (firstAnswer) table.actor.send({ type: 'ANSWER', text: firstAnswer });

  const isUnfinished = (): boolean => viewOf(table.actor.getSnapshot()).winner === null;
  let next: OpenedGame | undefined;
  try {
    next = await relay(session, table);
  } catch (error) {
    const ranDry = error instanceof Leaving && error.isEndOfInput && isUnfinished();
    throw ranDry ? new Error('The input ended before the game did.') : error;
  } finally {
    if (isUnfinished() && savedId() && store.isSaving()) {
      screen.say('The game is saved. Go on with: last-move resume');
    }
  }
  if (next) await play(session, next);
}

export function playNew(session: Session, record: GameRecord, firstAnswer?: string): Promise<void> {
  return play(session, saved(session, record), firstAnswer);
}
