import { stripVTControlCharacters } from 'node:util';
import { isPrompt } from '../cases/brief.ts';
import { messagesOf, textOf, type Message, type Script } from '../cases/case.ts';
import { editBetween, unlikeness } from './difference.ts';
import {
  isTrueTo,
  kindAtStart,
  landmarksIn,
  phraseOf,
  sayingAt,
  type Phrase,
  type PhraseKind,
  type Wording,
} from './phrase.ts';
import { extended, isComplete, knownSayings, read, type Guesser } from './reading.ts';
import { COMPLAINT, isPlausible, resembles, templateFor } from './template.ts';

// Guesses at a program's own phrases. A phrase must give the date or player that is due, and may
// not swallow another message, so no fault of logic can be learnt as wording.

const MOST_PHRASES = 48;
const LONGEST = { message: 400, addition: 4000 };
const MOST_ENDS = { message: 24, addition: 60 };
const MOST_TRIES_AT_A_PLACE = 4;
/** In characters changed. It makes one new phrase likelier than two. */
const NOVELTY_COST = 10;

/** After a line or the mark that ends a prompt, or before a capital. */
const MESSAGE_END = /\n|[:?>!.)\]]+ *|(?<=[\p{Ll}\d]) *(?=\p{Lu})/gu;

const sizeOf = (kind: PhraseKind): 'addition' | 'message' =>
  kind === 'banner' || kind === 'farewell' ? 'addition' : 'message';
/** A program may well ask for both numbers in the same words. */
const familyOf = (kind: PhraseKind): PhraseKind => (kind === 'month' ? 'day' : kind);

/** Where the message at the start of `text` might end. */
function possibleEnds(text: string, kind: PhraseKind, wording: Wording): number[] {
  const landmarks = landmarksIn(text, wording);
  const own = landmarks.find((landmark) => familyOf(landmark.kind) === familyOf(kind));
  const next = landmarks.find(
    (other) => !own || familyOf(other.kind) !== familyOf(kind) || other.start >= own.end,
  );
  const room = text.slice(0, next?.start);
  if (kind === 'farewell') return next ? [] : [text.length];
  const ends = [...room.matchAll(kind === 'banner' ? /\n/g : MESSAGE_END)].map(
    (match) => match.index + match[0].length,
  );
  return [...new Set([...ends.slice(0, MOST_ENDS[sizeOf(kind)]), room.length])];
}

/** An earlier guess that holds this error message has swallowed it. */
function isSwallowed({ kind, gist }: Phrase, wording: Wording): boolean {
  const holdsIt = (other: Phrase): boolean =>
    other.kind !== 'refusal' && other.kind !== 'banner' && other.template.search(gist) >= 0;
  return kind === 'refusal' && wording.some((other) => other.edit && holdsIt(other));
}

function costOf({ template, kind, edit }: Phrase, message: Message, wording: Wording): number {
  if (sizeOf(kind) === 'addition') return NOVELTY_COST - 1 + template.length;
  // A blank line before a prompt is left with the message that it follows.
  const startsBlank = /^\s/.test(template);
  if (startsBlank && isPrompt(kind))
    return 3 * NOVELTY_COST + unlikeness(template, message.template);
  // One habit, such as println for every prompt, is likelier than two.
  if (wording.some((other) => other.edit === edit)) return 1;
  const isCutShort = !isPrompt(kind) && !template.endsWith('\n');

  const untidiness = (isCutShort ? NOVELTY_COST : 0) + (startsBlank ? 0.5 : 0);
  return NOVELTY_COST + unlikeness(template, message.template) + untidiness;
}

/** Whether a guess can be believed even if the next message is not the one that is due. */
function standsAlone(template: string, kind: PhraseKind, message: Message, rest: string): boolean {
  if (kind === 'farewell') return rest === '';
  if (kind === 'banner') return false;
  if (kind === 'refusal') return template.endsWith('\n') && COMPLAINT.test(template);
  if (isPrompt(kind)) return rest === '' && resembles(template, message);
  return (kind === 'winner' && rest === '') || /^.+\n$/.test(template);
}

/** @param mayAddText Whether other text may be taken for part of a message that is known. */
const guesser =
  (mayAddText: boolean): Guesser =>
  (reading, step, output) => {
    const { kind, message } = step;
    const { wording, offset } = reading;
    if (kind === 'repeat' || wording.length >= MOST_PHRASES) return [];
    const text = output.slice(offset, offset + LONGEST[sizeOf(kind)]);
    const known = Math.max(
      0,
      ...knownSayings(reading, step, output).map(({ printed }) => printed.length),
    );

    return possibleEnds(text, kind, wording).flatMap((end) => {
      const addsText = known > 0 && (isPrompt(kind) || text.slice(known, end).trim() !== '');
      if (end <= known || (addsText && !mayAddText)) return [];
      const template = templateFor(text.slice(0, end), kind, message);
      if (!isPlausible(template, kind, message)) return [];
      const phrase = phraseOf(kind, template, editBetween(message.template, template));
      const saying = sayingAt(phrase, output, offset);
      if (saying?.printed.length !== end || !isTrueTo(saying, message)) return [];
      if (isSwallowed(phrase, wording)) return [];

      const rest = output.slice(offset + end, offset + end + LONGEST.message);
      const isFollowedByMessage = kind !== 'refusal' && kindAtStart(rest, wording) !== undefined;
      return {
        ...extended(reading, { step, printed: saying.printed, saying }),
        wording: [...wording, phrase],
        cost: reading.cost + costOf(phrase, message, wording),
        isFirm:
          standsAlone(template, kind, message, rest) || (isFollowedByMessage && !/^\s/.test(rest)),
      };
    });
  };

export interface Transcript {
  script: Script;
  run: { stdout: string };
}

/** Adds a program's own phrases. Games that it gets right teach best, so they go first. */
export function learn(known: Wording, transcripts: Transcript[]): Wording {
  let wording = known;
  let unread = transcripts.filter(({ script, run }) => run.stdout !== textOf(messagesOf(script)));
  for (const acceptsPart of [false, true]) {
    // If whole games need no such text, then in a game that goes wrong it is only a symptom.
    const guess = guesser(!acceptsPart || unread.length === transcripts.length);
    const tried: string[] = [];
    unread = unread.filter(({ script, run }) => {
      const [messages, output] = [messagesOf(script), stripVTControlCharacters(run.stdout)];
      const plain = read(messages, output, wording);
      if (isComplete(plain, messages, output)) return false;
      const place = `${messages[plain.messagesRead]?.kind} ${output.slice(plain.offset).slice(0, 40)}`;
      if (tried.filter((other) => other === place).length >= MOST_TRIES_AT_A_PLACE) return true;
      tried.push(place);

      const guessed = read(messages, output, wording, guess);
      const isWhole = isComplete(guessed, messages, output);
      if (isWhole || (acceptsPart && guessed.offset > plain.offset)) wording = guessed.wording;
      return !isWhole;
    });
  }
  return wording;
}
