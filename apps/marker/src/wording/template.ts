import { MONTH_NAMES } from '@last-move/engine/days';
import type { Message } from '../cases/case.ts';
import { unlikeness } from './difference.ts';
import { SLOT_PATTERNS, monthIn, monthNamed, type PhraseKind } from './phrase.ts';

// Turns what a program printed into a template, and judges whether that could be the message.

export const COMPLAINT = /invalid|try again/i;
const VICTORY = /\bw[io]n|victor|congrat|champion/i;
const DEFEAT = /\blos[est]|\bnot\b|n't|defeat|beaten/i;
const NAMED_PLAYER = new RegExp(`(?<=\\b(?:player|p)[ #]?)(?:${SLOT_PATTERNS.player})`, 'giu');
const VARIABLE = new RegExp(`\\d|${MONTH_NAMES.join('|')}`, 'i');

export const resembles = (template: string, message: Message): boolean =>
  unlikeness(template, message.template) < message.template.length / 2;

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

export function templateFor(printed: string, kind: PhraseKind, { answer }: Message): string {
  if (kind === 'turn' || kind === 'winner') return withPlayer(printed);
  if (kind === 'date') {
    const isDate = (line: string): boolean => /\d/.test(line) && monthIn(line) !== undefined;
    if (!printed.split('\n').some(isDate)) return withDate(printed);
    return printed.replace(/.+/g, (line) => (isDate(line) ? withDate(line) : withUnchecked(line)));
  }
  if (kind === 'farewell' && VICTORY.test(printed)) {
    return withUnchecked(printed.replace(NAMED_PLAYER, '{player}'));
  }
  const mayEcho = kind === 'refusal' && answer !== 'day' && answer !== 'month';
  return withUnchecked(printed, mayEcho ? answer : undefined);
}

export function isPlausible(template: string, kind: PhraseKind, message: Message): boolean {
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
