import { filled, type MessageKind, type Values } from '../cases/brief.ts';
import type { Message } from '../cases/case.ts';
import { commonLength, editBetween, unlikeness } from './difference.ts';
import type { Saying, Wording } from './phrase.ts';
import type { Piece } from './reading.ts';

export type SlipKind =
  | 'words'
  | 'case'
  | 'spacing'
  | 'blank-line'
  | 'banner'
  | 'farewell'
  | 'extra-text'
  | 'repeated-prompt'
  | 'missing-date'
  | 'month-name'
  | 'number-style'
  | 'colour';

/** A difference from the brief that changes nothing in the game. */
export interface Slip {
  kind: SlipKind;
  /** Equal wherever the same slip is made, even in different messages. */
  id: string;
  message: Message;
  expected: string;
  printed: string;
  /** Where in `printed` it begins, if that is not simply the first difference. */
  column?: number;
}

export const MESSAGE_NAMES: Record<MessageKind, string> = {
  date: 'the date line',
  turn: 'the turn line',
  field: 'the day-or-month prompt',
  day: 'the day prompt',
  month: 'the month prompt',
  refusal: 'the error message',
  winner: 'the winner line',
};

function kindOfChange(from: string, to: string): SlipKind {
  const [a = '', b = ''] = [from, to].map((text) => text.replace(/\s/g, ''));
  if (a === b) return 'spacing';
  return a.toLowerCase() === b.toLowerCase() ? 'case' : 'words';
}

const linesOf = (text: string): string[] => text.split(/(?<=\n)/);

/** Which of a phrase's lines is the message itself. Any others were added to it. */
function ownLine(template: string, message: Message): { own: string; index: number } {
  const lines = linesOf(template);
  const gaps = lines.map((line) => (line.trim() ? unlikeness(line, message.template) : Infinity));
  const index = gaps.indexOf(Math.min(...gaps));
  return { own: lines[index] ?? '', index };
}

/** However many ways a program has of wording one message, the first stands for them all. */
function rewordingOf(message: Message, wording: Wording): string {
  if (message.kind === 'refusal') return message.template;
  const lines = wording
    .filter(({ kind }) => kind === message.kind)
    .map(({ template }) => ownLine(template, message).own);
  return editBetween(message.template, lines.find((line) => line !== message.template) ?? '');
}

function slipsInSaying(
  { phrase, printed, values }: Saying,
  message: Message,
  wording: Wording,
): Slip[] {
  const { own, index } = ownLine(phrase.template, message);
  const others = linesOf(phrase.template).toSpliced(index, 1);
  const ownPrinted = linesOf(printed)[index] ?? '';

  const slips: Slip[] = [];
  const note = (kind: SlipKind, id: string, column: number, shown = ownPrinted): number =>
    slips.push({ kind, id, message, expected: message.text, printed: shown, column });
  function noteValue(kind: SlipKind, name: keyof Values): void {
    const [given = '', due = ''] = [values[name], message.values[name]];
    if (given !== due) note(kind, kind, ownPrinted.indexOf(given) + commonLength(given, due));
  }

  if (own !== message.template) {
    const column = commonLength(filled(message.template, values), ownPrinted);
    note(kindOfChange(message.template, own), rewordingOf(message, wording), column);
  }
  if (others.length > 0) {
    const added = others.join('').trim();
    const kind = added ? 'extra-text' : 'blank-line';
    // Advice after an error varies with the mistake, but the cure is the same.
    const id = added && message.kind !== 'refusal' ? added : kind;
    note(kind, id, index > 0 ? 0 : ownPrinted.length, printed);
  }
  noteValue('month-name', 'month');
  noteValue('number-style', 'day');
  noteValue('number-style', 'player');
  return slips;
}

export function slipsIn(
  { step: { kind, message }, printed, saying }: Piece,
  wording: Wording,
): Slip[] {
  const slip = (slipKind: SlipKind, expected: string): Slip[] => [
    { kind: slipKind, id: slipKind, message, expected, printed },
  ];
  if (kind === 'repeat') return slip('repeated-prompt', '');
  if (kind === 'banner') return slip(printed.trim() ? kind : 'blank-line', message.text);
  if (kind === 'farewell') return slip(printed.trim() ? kind : 'blank-line', '');
  if (!saying) return slip('missing-date', message.text);
  return printed === message.text ? [] : slipsInSaying(saying, message, wording);
}
