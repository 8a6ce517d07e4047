import type { GameEvent } from '@last-move/engine';
import type { Climb } from '@last-move/learning';
import type { PlayView, RunningGame } from '@last-move/play';
import { KEEP_OFFER, readReply, type Wish } from '../requests.ts';
import { messagesOf, type Message } from '../screen/lines.ts';
import { describeStep } from './ladder.ts';
import {
  NEXT_STEP,
  isAskingForMove,
  menuOf,
  selectionOf,
  withView,
  type BoardState,
  type Occasion,
} from './state.ts';

// What Enter does to the board.

const coach = (text: string): Message => ({ text, tone: 'coach' });

function summaryOf({ match: { game, record } }: PlayView): Message {
  return coach(game.words.summary(record.setup));
}

/** When the game has nothing to say, the board gives its rule. */
function newsOf(view: PlayView): Message[] {
  const messages = messagesOf(view.lines);
  const offersToKeep = view.hasConflict && view.facts[0]?.type === 'started';
  if (offersToKeep) return [...messages, coach(KEEP_OFFER)];
  return messages.length > 0 ? messages : [summaryOf(view)];
}

export function openingState(view: PlayView, occasion: Occasion = {}): BoardState {
  const needsRule = occasion.puzzle ?? view.match.game.whyHelpIsOff;
  const messages = [...(needsRule ? [summaryOf(view)] : []), ...newsOf(view)];
  return { ...occasion, view, messages, page: 0 };
}

/** The board as the game now stands. */
export function refreshed(state: BoardState, running: RunningGame): BoardState {
  const view = running.view.get();
  return withView(state, view, newsOf(view));
}

/** An empty line stands for the selection. */
export function wishOf(state: BoardState, typed: string): Wish | { type: 'next-step' } {
  const { view } = state;
  const selection = typed === '' ? selectionOf(state) : undefined;
  if (selection !== undefined && isAskingForMove(view))
    return { type: 'send', event: { type: 'MOVE', move: selection } };
  const reply = selection ?? typed;
  const word = reply.trim().toLowerCase();
  if (word === NEXT_STEP && menuOf(state).some(({ value }) => value === word))
    return { type: 'next-step' };
  const wish = readReply(reply, view);
  const hidesMap = wish.type === 'send' && wish.event.type === 'PEEK' && view.showsMap;
  return hidesMap ? { type: 'send', event: { type: 'HIDE_MAP' } } : wish;
}

export function afterEvent(state: BoardState, running: RunningGame, event: GameEvent): BoardState {
  running.send(event);
  const next = refreshed(state, running);
  return event.type === 'HIDE_MAP' ? withNote(next, coach('The map is hidden.')) : next;
}

/** Shows a message that does not come from the game. */
export function withNote(state: BoardState, note: Message): BoardState {
  return { ...state, messages: [note], page: 0 };
}

/** A player who did not come from the ladder is told where the stars have come from. */
export function withClimb(state: BoardState, climb: Climb | undefined): BoardState {
  if (!climb || state.climb || state.isOnLadder) return { ...state, climb };
  const note = `This game is ${describeStep(state.view.match)} on the ladder, a series of ever harder games that earn stars.`;
  return { ...state, climb, messages: [...state.messages, coach(note)] };
}
