import { allows, whyNoReview, type Choice, type GameEvent, type Help } from '@last-move/engine';
import { CONFLICT_NOTICE, type Offer, type PlayView } from '@last-move/play';
import { hasMap } from './games/index.ts';

interface Request extends Choice {
  event: Offer;
  help?: Help;
  ifImpossible: string;
}

/** The words that stand for an event. */
const REQUESTS: Request[] = [
  {
    value: 'options',
    label: 'Options',
    event: { type: 'OPTIONS' },
    ifImpossible: 'There are no options to change now.',
  },
  {
    value: 'cancel',
    label: 'Cancel',
    event: { type: 'CANCEL' },
    ifImpossible: 'There is nothing to cancel.',
  },
  {
    value: 'hint',
    label: 'Hint',
    event: { type: 'HINT' },
    help: 'hints',
    ifImpossible: 'You can ask for a hint only when it is your move.',
  },
  {
    value: 'undo',
    label: 'Undo',
    event: { type: 'UNDO' },
    help: 'undo',
    ifImpossible: 'There is no move of yours to undo.',
  },
  {
    value: 'redo',
    label: 'Redo',
    event: { type: 'REDO' },
    ifImpossible: 'There is no move to redo.',
  },
  {
    value: 'map',
    label: 'Map',
    event: { type: 'PEEK' },
    ifImpossible: 'This game is played without a map.',
  },
];

const KEEP: Choice = { value: 'keep', label: 'Keep both versions' };
const REVIEW: Choice = { value: 'review', label: 'Review the game' };
const QUIT: Choice = { value: 'quit', label: 'Quit' };

const TOO_SOON = 'Finish the game before you review it.';
const WORDS_WITH_A_LETTER = ['hint', 'undo', 'quit'];

/** What a typed line asks for. */
export type Wish =
  | { type: 'quit' | 'review' | 'rules' | 'keep' }
  | { type: 'send'; event: GameEvent }
  | { type: 'impossible'; reason: string };

export const KEEP_OFFER = `${CONFLICT_NOTICE} To keep both, type keep.`;
export const KEPT_BOTH = 'Both versions are saved.';

const isReviewable = (view: PlayView): boolean => view.match.winner !== null && view.can.REVIEW;

function isPossible({ event }: Request, view: PlayView): boolean {
  return view.can[event.type] && (event.type !== 'PEEK' || hasMap(view.match.game));
}

export function possibleRequests(view: PlayView): Choice[] {
  const requests = REQUESTS.filter((request) => isPossible(request, view));
  return view.hasConflict ? [...requests, KEEP] : requests;
}

/** A question's own choices, and all else that the player can do instead. */
export function menuFor(view: PlayView, choices: readonly Choice[]): Choice[] {
  const requests = possibleRequests(view).filter(({ value }) => value !== 'map');
  // To say no to another game is to quit.
  const quit = choices.some(({ value }) => value === 'no') ? [] : [QUIT];
  return [...choices, ...(isReviewable(view) ? [REVIEW] : []), ...requests, ...quit];
}

/** A game may have a move that is spelled like one of our words. The move comes first. */
function isMove(word: string, { match }: PlayView): boolean {
  return match.legalMoves.some((move) => move.trim().toLowerCase() === word);
}

/** The word that a letter is short for, unless the letter is an answer, as `h` is for Human. */
export function inFull(typed: string, view: PlayView): string | undefined {
  const letter = typed.trim().toLowerCase();
  const word = WORDS_WITH_A_LETTER.find(([first]) => first === letter);
  const isChoice = view.question?.choices?.some(({ value }) => value[0] === letter);
  return word && !isChoice && !isMove(letter, view) ? word : undefined;
}

/** What can be typed now: "hint (h), map, quit (q)". */
export function describeWords(view: PlayView): string {
  return [...possibleRequests(view), QUIT]
    .map(({ value }) =>
      inFull(value.charAt(0), view) === value ? `${value} (${value[0]})` : value,
    )
    .join(', ');
}

function wishFor(request: Request, view: PlayView): Wish {
  const { event, help, ifImpossible } = request;
  if (isPossible(request, view)) return { type: 'send', event };
  // Where no move can be taken back, to undo is to back out of the question.
  if (event.type === 'UNDO' && view.can.CANCEL) return { type: 'send', event: { type: 'CANCEL' } };
  if (event.type === 'UNDO' && view.match.winner)
    return { type: 'impossible', reason: 'The game is over, and its result stands.' };
  const isSwitchedOff = help && !allows(view.match.record.setup, help);
  return {
    type: 'impossible',
    reason: isSwitchedOff ? `This game is played without ${help}.` : ifImpossible,
  };
}

export function readReply(reply: string, view: PlayView): Wish {
  const typed = reply.trim().toLowerCase();
  const word = inFull(typed, view) ?? typed;
  const answer: Wish = { type: 'send', event: { type: 'ANSWER', text: reply } };
  if (isMove(typed, view)) return answer;
  if (word === 'quit' || word === 'exit') return { type: 'quit' };
  if (['rules', 'help', '?'].includes(word)) return { type: 'rules' };
  if (word === 'review' && isReviewable(view)) return { type: 'review' };
  if (word === 'review') return { type: 'impossible', reason: whyNoReview(view.match) ?? TOO_SOON };
  if (word === 'keep')
    return view.hasConflict
      ? { type: 'keep' }
      : { type: 'impossible', reason: 'You have no other version of this game.' };
  const request = REQUESTS.find(({ value }) => value === word);
  if (request) return wishFor(request, view);
  const isChoice = view.question?.choices?.some(({ value }) => value === word);
  return isChoice ? { type: 'send', event: { type: 'CHOOSE', choice: word } } : answer;
}
