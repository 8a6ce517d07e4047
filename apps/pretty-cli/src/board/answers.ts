import type { Puzzle } from '@last-move/learning';
import type { PlayEvent, PlayView, RunningGame } from '@last-move/play';
import { KEEP_OFFER, KEPT_BOTH, possibleRequests, readReply, type Wish } from '../requests.ts';
import { describeRules } from '../rules.ts';
import { messagesOf, type Message } from '../screen/lines.ts';
import {
  NEXT_STEP,
  isAskingForMove,
  menuOf,
  selectionOf,
  withView,
  type BoardState,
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

export function openingState(view: PlayView, puzzle?: Puzzle): BoardState {
  const messages = [...(puzzle ? [summaryOf(view)] : []), ...newsOf(view)];
  return { view, puzzle, messages, page: 0 };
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

export function afterEvent(state: BoardState, running: RunningGame, event: PlayEvent): BoardState {
  running.send(event);
  const next = refreshed(state, running);
  if (event.type === 'KEEP_BOTH') return withNote(next, { text: KEPT_BOTH, tone: 'result' });
  return event.type === 'HIDE_MAP' ? withNote(next, coach('The map is hidden.')) : next;
}

/** Shows a message that does not come from the game. */
export function withNote(state: BoardState, note: Message): BoardState {
  return { ...state, messages: [note], page: 0 };
}

export function withHelp(state: BoardState): BoardState {
  const { view } = state;
  const words = [...possibleRequests(view).map(({ value }) => value), 'quit'].join(', ');
  const keys = `Choose with the arrow keys, and press Enter. You can also type: ${words}.`;
  const story = view.match.game.story?.(view.match) ?? [];
  return withNote(state, coach([describeRules(view.match), keys, ...story].join('\n')));
}
