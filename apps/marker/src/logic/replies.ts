import { isPrompt, type MessageKind, type Case } from '../cases/case.ts';
import { dueReplies, type Message } from '../cases/dialogue.ts';
import { awaitsAnswer, piecesOf, type Example, type Piece } from './pieces.ts';
import { shapeOf, shows } from './values.ts';

// Follows a program's output through a game, one reply to each answer, until it goes wrong.

/** What a program printed between one answer and the next. */
export interface Reply {
  pieces: Piece[];
  /** What it should have printed. Nothing is due when it asks a question again after an error. */
  due: Message[];
  /** The messages of the earlier replies, and the last message of all. */
  before: Message[];
  last: Message;
}

/** A reply that is longer than this is not followed. */
const MOST_PIECES = 300;

export const piecesAs = (kind: MessageKind, { pieces }: Reply): Piece[] =>
  pieces.filter(({ kinds }) => kinds.includes(kind));

export const latest = (kind: MessageKind, { before, due }: Reply): Message | undefined =>
  [...before, ...due].findLast((message) => message.kind === kind);

export const lastPrompt = (messages: Message[]): Message | undefined =>
  messages.findLast(({ kind }) => isPrompt(kind));

/** A line that gives a date or a player, but not the one that the game has reached. */
export function untruePiece(kind: MessageKind, reply: Reply): Piece | undefined {
  const values = latest(kind, reply)?.values;
  const pieces = piecesAs(kind, reply);
  const untrue = pieces.filter(({ text }) => !values || !shows(text, values));
  // Beside a true line, one that is only like it may be about something else.
  return untrue.find(({ match }) => match === 'exact' || untrue.length === pieces.length);
}

/** Leaving out the last date is only a slip of wording, since the game is over. */
export function missingMessage(reply: Reply): Message | undefined {
  const needed = reply.last.kind === 'winner' ? [reply.last] : reply.due;
  return needed.find(({ kind }) => piecesAs(kind, reply).length === 0);
}

export function isSound(reply: Reply): boolean {
  const isOver = reply.last.kind === 'winner';
  if (untruePiece('date', reply) || untruePiece('winner', reply) || missingMessage(reply))
    return false;
  // Once the game is over, a turn line is only extra text, but a prompt means that it plays on.
  return isOver ? !reply.pieces.some(awaitsAnswer) : !untruePiece('turn', reply);
}

/** A program may have more error messages than it showed as examples. */
function nextPieces(output: Iterator<Piece, undefined>, isErrorDue: boolean): Piece[] {
  const pieces: Piece[] = [];
  for (let piece = output.next().value; piece; piece = output.next().value) {
    if (isErrorDue && piece.match === 'none') piece = { ...piece, kinds: ['refusal'] };
    if (pieces.push(piece) === MOST_PIECES || awaitsAnswer(piece)) break;
  }
  return pieces;
}

/** The replies that are sound, and the first that is not. */
export function follow(testCase: Case, output: string, examples: Example[]): [Reply[], Reply?] {
  const source = piecesOf(output, examples);
  const sound: Reply[] = [];
  let before: Message[] = [];
  for (const due of dueReplies(testCase)) {
    const [last, previous] = [due.at(-1) as Message, before.at(-1)];
    const question = lastPrompt(before)?.kind ?? 'field';
    let pieces = nextPieces(source, last.kind === 'refusal');
    if (previous?.kind === 'refusal' && pieces.at(-1)?.kinds.includes(question)) {
      const repeat = { pieces, due: [], before, last: previous };
      if (!isSound(repeat)) return [sound, repeat];
      sound.push(repeat);
      pieces = nextPieces(source, last.kind === 'refusal');
    }
    const reply = { pieces, due, before, last };
    if (!isSound(reply)) return [sound, reply];
    sound.push(reply);
    before = [...before, ...due];
  }
  return [sound];
}

/** Whether a reply is wrong beyond doubt, and not just in words that the marker cannot place. */
export function isSurelyWrong(reply: Reply, sound: Reply[]): boolean {
  const hasBeenTrue = (kind: MessageKind): boolean =>
    (kind === 'date' || kind === 'turn') && sound.some((each) => piecesAs(kind, each).length > 0);
  // Error messages that were miscounted would have shown by the next question.
  const errors = sound.slice(sound.findLastIndex(({ last }) => isPrompt(last.kind)) + 1);
  // Unknown text in any earlier reply may have hidden a prompt.
  const added = sound.flatMap(({ pieces }) => pieces.filter(({ kinds }) => kinds.length === 0));
  const telling = [...added, ...[...errors, reply].flatMap(({ pieces }) => pieces)];
  const isKnown = ({ match, kinds }: Piece): boolean =>
    match === 'exact' || kinds.some(hasBeenTrue);
  if (!telling.every(isKnown) || reply.pieces.length === MOST_PIECES) return false;

  // A month such as "Juny" may be the right one, misspelt.
  const date = reply.last.refusal ? undefined : untruePiece('date', reply);
  if (date && !date.shape.includes('@')) return false;

  // A line that has never been recognised may be there, in a form that hides its date or player.
  const { kind = 'field' } = missingMessage(reply) ?? {};
  const isUnseen = !awaitsAnswer({ kinds: [kind] }) && !hasBeenTrue(kind);
  const endsAsDue = reply.pieces.some(awaitsAnswer) === (kind !== 'winner');
  const dueShapes = ['', ...reply.due.map(({ text }) => shapeOf(text))];
  return !isUnseen || !endsAsDue || reply.pieces.every(({ shape }) => dueShapes.includes(shape));
}
