import type { MessageKind } from '../cases/brief.ts';
import type { Message } from '../cases/case.ts';
import { editBetween, unlikeness } from './difference.ts';
import type { Saying } from './phrase.ts';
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

function slipsInSaying({ phrase, printed, values }: Saying, message: Message): Slip[] {
  const lines = linesOf(phrase.template);
  const gaps = lines.map((line) => (line.trim() ? unlikeness(line, message.template) : Infinity));
  const ownIndex = gaps.indexOf(Math.min(...gaps));
  const [own = '', added] = [lines[ownIndex], lines.toSpliced(ownIndex, 1).join('').trim()];
  const ownPrinted = linesOf(printed)[ownIndex] ?? '';

  const slips: Slip[] = [];
  const note = (kind: SlipKind, id: string = kind, shown = ownPrinted): number =>
    slips.push({ kind, id, message, expected: message.text, printed: shown });
  if (own !== message.template) {
    // However many error messages a program has made up, the cure is the same.
    const id = message.kind === 'refusal' ? message.template : editBetween(message.template, own);
    note(kindOfChange(message.template, own), id);
  }
  if (added) note('extra-text', added, printed);
  else if (lines.length > 1) note('blank-line', 'blank-line', printed);
  const { day, month, player } = message.values;
  if (values.month !== month) note('month-name');
  if (values.day !== day || values.player !== player) note('number-style');
  return slips;
}

export function slipsIn({ step: { kind, message }, printed, saying }: Piece): Slip[] {
  const slip = (slipKind: SlipKind, expected: string, shown = printed): Slip[] => [
    { kind: slipKind, id: slipKind, message, expected, printed: shown },
  ];
  if (kind === 'repeat') return slip('repeated-prompt', '');
  if (kind === 'banner') return slip(printed.trim() ? kind : 'blank-line', message.text);
  if (kind === 'farewell') return slip(printed.trim() ? kind : 'blank-line', '');
  if (!saying) return slip('missing-date', message.text);
  return printed === message.text ? [] : slipsInSaying(saying, message);
}
