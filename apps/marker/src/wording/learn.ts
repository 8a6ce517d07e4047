import { stripVTControlCharacters } from 'node:util';
import { MONTH_NAMES } from '@last-move/engine/days';
import { isPrompt } from '../cases/brief.ts';
import { messagesOf, textOf, type Message, type Script } from '../cases/case.ts';
import { editBetween, unlikeness } from './difference.ts';
import {
  SLOT_PATTERNS,
  isTrueTo,
  kindAtStart,
  landmarksIn,
  monthIn,
  monthNamed,
  phraseOf,
  sayingAt,
  type Phrase,
  type PhraseKind,
  type Wording,
} from './phrase.ts';
import { extended, isComplete, knownSayings, read, type Guesser } from './reading.ts';

// Guesses at a program's own phrases. A phrase must give the date or player that is due, and may
// not swallow another message, so no fault of logic can be learnt as wording.

const MOST_PHRASES = 48;
const LONGEST = { message: 400, addition: 4000 };
const MOST_ENDS = { message: 24, addition: 60 };
const MOST_TRIES_AT_A_PLACE = 4;
/** In characters changed. It makes one new phrase likelier than two. */
const NOVELTY_COST = 10;

export const COMPLAINT = /invalid|try again/i;
const VICTORY = /\bw[io]n|victor|congrat|champion/i;
const DEFEAT = /\blos[est]|\bnot\b|n't|defeat|beaten/i;
/** After a line or the mark that ends a prompt, or before a capital. */
const MESSAGE_END = /\n|[:?>!.)\]]+ *|(?<=[\p{Ll}\d]) *(?=\p{Lu})/gu;
const NAMED_PLAYER = new RegExp(`(?<=\\b(?:player|p)[ #]?)(?:${SLOT_PATTERNS.player})`, 'giu');
const VARIABLE = new RegExp(`\\d|${MONTH_NAMES.join('|')}`, 'i');

const sizeOf = (kind: PhraseKind): 'addition' | 'message' =>
  kind === 'banner' || kind === 'farewell' ? 'addition' : 'message';
/** A program may well ask for both numbers in the same words. */
const familyOf = (kind: PhraseKind): PhraseKind => (kind === 'month' ? 'day' : kind);

const resembles = (template: string, message: Message): boolean =>
  unlikeness(template, message.template) < message.template.length / 2;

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

const every = (slot: keyof typeof SLOT_PATTERNS): RegExp => new RegExp(SLOT_PATTERNS[slot], 'gu');

/** Whole words only: a pattern with two slots side by side could take for ever to fail. */
const withUnchecked = (text: string, echo?: string): string =>
  text.replace(/[\w.+-]+/g, (word) => (word === echo || VARIABLE.test(word) ? '{any}' : word));

/** Where the player is called one, no other number is taken for a player. */
const withPlayer = (text: string): string =>
  text.search(NAMED_PLAYER) < 0
    ? text.replace(every('player'), '{player}')
    : withUnchecked(text.replace(NAMED_PLAYER, '{player}'));

const withDate = (line: string): string =>
  line
    .replace(every('month'), (word) => (monthNamed(word) ? '{month}' : word))
    .replace(every('day'), (number) => (/^\d{4}$/.test(number) ? number : '{day}'));

function templateFor(printed: string, kind: PhraseKind, { answer }: Message): string {
  if (kind === 'turn' || kind === 'winner') return withPlayer(printed);
  if (kind === 'date') {
    return printed.replace(/.+/g, (line) => (monthIn(line) ? withDate(line) : withUnchecked(line)));
  }
  if (kind === 'farewell' && VICTORY.test(printed)) {
    return withUnchecked(printed.replace(NAMED_PLAYER, '{player}'));
  }
  const mayEcho = kind === 'refusal' && answer !== 'day' && answer !== 'month';
  return withUnchecked(printed, mayEcho ? answer : undefined);
}

function isPlausible(template: string, kind: PhraseKind, message: Message): boolean {
  if (kind === 'banner') return true;
  if (kind !== 'refusal' && COMPLAINT.test(template)) return false;
  if (kind === 'farewell') return template.split('{player}').length <= 2;

  const slotsIn = (text: string): string | undefined =>
    text
      .match(/\{(day|month|player)\}/g)
      ?.sort()
      .join();
  const lines = template.split('\n').filter((line) => /\p{L}/u.test(line));
  if (slotsIn(template) !== slotsIn(message.template)) return false;
  if (new Set(lines).size < lines.length) return false;
  if (kind === 'refusal') return /\p{L}/u.test(template.replaceAll('{any}', ''));
  if (kind !== 'winner') return template.trim() !== '';
  // A line after it is a farewell, and is checked as one.
  if (/\{player\}.*\n\s*\S/.test(template)) return false;
  if (DEFEAT.test(template) && !DEFEAT.test(message.template)) return false;
  return VICTORY.test(template) || resembles(template, message);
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
