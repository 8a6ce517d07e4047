import { MONTH_NAMES } from '@last-move/engine/days';
import { distance } from 'fastest-levenshtein';
import type { MessageKind, Values } from '../cases/brief.ts';
import { messagesOf, type Message, type Script } from '../cases/case.ts';

/** A message of the brief, or text that a program adds before or after the game. */
export type PhraseKind = MessageKind | 'banner' | 'farewell';

/** One way of wording one kind of message. */
export interface Phrase {
  kind: PhraseKind;
  /** As the brief's, but `{any}` stands for a word that varies and is not checked. */
  template: string;
  slots: string[];
  /** Matches the phrase at one offset, whatever its values. */
  whole: RegExp;
  /** Finds it anywhere, whatever the white space round it. */
  gist: RegExp;
  /** It has too few words of its own to be known by them, so its values must look right. */
  isTerse: boolean;
  /** How it differs from the brief's, if it was learnt. */
  edit?: string;
}

/** Every phrase that a program is known to use, and the brief's own. */
export type Wording = readonly Phrase[];

const ORDINAL_ENDING = 'st|nd|rd|th|ST|ND|RD|TH';

export const SLOT_PATTERNS = {
  day: `\\d{1,9}(?:${ORDINAL_ENDING}| (?:${ORDINAL_ENDING})\\b)?`,
  month: '\\p{Lu}?\\p{Ll}{1,20}|\\p{Lu}{1,20}',
  player: '\\d{1,9}|\\b(?:[Oo]ne|[Tt]wo|ONE|TWO)\\b',
  any: '[\\w.+\\-]{1,40}',
};
const SLOT = /\{(day|month|player|any)\}/g;

function patternOf(template: string, anyValue = false): string {
  const parts = template.split(SLOT).map((part, index) => {
    if (index % 2 === 1)
      return `(${SLOT_PATTERNS[anyValue ? 'any' : (part as keyof typeof SLOT_PATTERNS)]})`;
    return part.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  });
  return parts.join('');
}

export function phraseOf(kind: PhraseKind, template: string, edit?: string): Phrase {
  const isTerse = !/\p{L}{4}/u.test(template.replace(SLOT, ''));
  return {
    kind,
    edit,
    isTerse,
    template,
    slots: [...template.matchAll(SLOT)].map(([, name = '']) => name),
    whole: new RegExp(patternOf(template), 'uy'),
    gist: new RegExp(patternOf(template.trim(), !isTerse), 'ug'),
  };
}

export function briefWording(scripts: Script[]): Wording {
  const messages = scripts.flatMap(messagesOf);
  const distinct = new Map(messages.map((each) => [each.kind + each.template, each]));
  return [...distinct.values()].map(({ kind, template }) => phraseOf(kind, template));
}

/** The one month that a word names, in any case, shortened or a little misspelt. */
export function monthNamed(word: string): string | undefined {
  const typed = word.toLowerCase();
  const slack = typed.length > 4 ? 2 : typed.length - 3;
  const gap = (name: string): number =>
    name.toLowerCase().startsWith(typed) ? 0 : distance(name.toLowerCase(), typed);
  const least = Math.min(...MONTH_NAMES.map(gap));
  const nearest = MONTH_NAMES.filter((name) => gap(name) === least);
  const isClear = least <= slack && nearest.length === 1;
  return isClear && nearest[0]?.[0]?.toLowerCase() === typed[0] ? nearest[0] : undefined;
}

/** The first month that a text names. */
export const monthIn = (text: string): string | undefined =>
  text
    .match(/\p{L}+/gu)
    ?.map(monthNamed)
    .find(Boolean);

const BETWEEN_DAY_AND_MONTH = new RegExp(`^(?:of|${ORDINAL_ENDING})$`, 'i');

/** Any other month, or this month with another day before or after it. */
export function namesAnotherDate(text: string, { day = '', month }: Values): boolean {
  const words =
    text.match(/\d+|\p{L}+/gu)?.filter((word) => !BETWEEN_DAY_AND_MONTH.test(word)) ?? [];
  const isAnotherDay = (word = ''): boolean =>
    /^\d\d?$/.test(word) && Number(word) !== Number.parseInt(day);
  return words.some((word, at) => {
    const named = monthNamed(word);
    return named && (named !== month || isAnotherDay(words[at - 1]) || isAnotherDay(words[at + 1]));
  });
}

function valuesOf({ slots }: Phrase, match: RegExpMatchArray): Values {
  return Object.fromEntries(slots.map((name, index) => [name, match[index + 1]]));
}

/** Where the brief asks for an ordinal, its ending is part of the job, and must be right. */
function saysTheSame({ day = '', month = '', player = '' }: Values, wanted: Values): boolean {
  const plainDay = `${Number.parseInt(day)}`;
  const ordinal = day.toLowerCase().replace(/^0+| /g, '');
  const playerNumber = ['one', 'two'].indexOf(player.toLowerCase()) + 1 || player;
  return (
    (wanted.day === undefined || [plainDay, ordinal].includes(wanted.day)) &&
    (wanted.month === undefined || month === wanted.month || monthNamed(month) === wanted.month) &&
    (wanted.player === undefined || `${playerNumber}` === wanted.player)
  );
}

export interface Saying {
  phrase: Phrase;
  printed: string;
  values: Values;
}

export function sayingAt(phrase: Phrase, output: string, offset: number): Saying | undefined {
  phrase.whole.lastIndex = offset;
  const match = phrase.whole.exec(output);
  return match ? { phrase, printed: match[0], values: valuesOf(phrase, match) } : undefined;
}

/** Whether it gives the date or the player that the message does. */
export function isTrueTo({ phrase, values }: Saying, message: Message): boolean {
  const hasValues = phrase.kind === message.kind || phrase.slots.includes('player');
  return !hasValues || saysTheSame(values, message.values);
}

export interface Landmark {
  kind: PhraseKind;
  start: number;
  end: number;
}

/** Every known message in a piece of output, right or wrong, in order. */
export function landmarksIn(text: string, wording: Wording): Landmark[] {
  const landmarks = wording
    .filter(({ kind }) => kind !== 'banner' && kind !== 'farewell')
    .flatMap((phrase) =>
      [...text.matchAll(phrase.gist)]
        .filter((match) => !phrase.isTerse || monthNamed(valuesOf(phrase, match).month ?? 'May'))
        .map(({ index, 0: { length } }) => ({
          kind: phrase.kind,
          start: index,
          end: index + length,
        })),
    );
  return landmarks.sort((a, b) => a.start - b.start);
}

/** The kind of known message that a text begins with. */
export function kindAtStart(text: string, wording: Wording): PhraseKind | undefined {
  const [first] = landmarksIn(text.trimStart(), wording);
  return first?.start === 0 ? first.kind : undefined;
}
