import { filled, isPrompt, type MessageKind, type Values } from '../cases/brief.ts';
import type { Message } from '../cases/case.ts';
import { commonLength, editBetween, unlikeness } from './difference.ts';
import type { Phrase, Saying, Wording } from './phrase.ts';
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

/** No line ends at a prompt, so whatever is printed after a right one begins another. */
function linesOf(text: string, { kind, template }: Message): string[] {
  return text.split(/(?<=\n)/).flatMap((line) => {
    const rest = isPrompt(kind) && line.startsWith(template) ? line.slice(template.length) : '';
    return rest.trim() ? [template, rest] : line;
  });
}

/** Which of a phrase's lines is the message itself. Any others were added to it. */
export function ownLine(template: string, message: Message): { own: string; index: number } {
  const lines = linesOf(template, message);
  const gaps = lines.map((line) => (line.trim() ? unlikeness(line, message.template) : Infinity));
  const index = gaps.indexOf(Math.min(...gaps));
  return { own: lines[index] ?? '', index };
}

/** However many ways a program has of wording one message, the first stands for them all. */
function rewordingOf(message: Message, wording: Wording): string {
  const lines = wording
    .filter(({ kind, edit }) => kind === message.kind && edit)
    .map(({ template }) => ownLine(template, message).own);
  return editBetween(message.template, lines.find((line) => line !== message.template) ?? '');
}

/** The turn line has several capitals, so it shows a habit of writing everything in one case. */
function isInOneCase(wording: Wording): boolean {
  return wording.some(({ kind, template, edit }) => {
    const words = template.replace('{player}', '');
    return kind === 'turn' && edit && [words.toLowerCase(), words.toUpperCase()].includes(words);
  });
}

function slipsInSaying(
  { phrase, printed, values }: Saying,
  message: Message,
  wording: Wording,
): Slip[] {
  const { own, index } = ownLine(phrase.template, message);
  const others = linesOf(phrase.template, message).toSpliced(index, 1);
  const ownPrinted = linesOf(printed, message)[index] ?? '';

  const slips: Slip[] = [];
  const note = (kind: SlipKind, id: string, column: number, shown = ownPrinted): number =>
    slips.push({ kind, id, message, expected: message.text, printed: shown, column });
  const habitOr = (id: string, from: string, to: string): string =>
    kindOfChange(from, to) === 'case' && isInOneCase(wording) ? 'one case' : id;
  function noteValue(kind: SlipKind, name: keyof Values): void {
    const [given = '', due = ''] = [values[name], message.values[name]];
    const column = ownPrinted.indexOf(given) + commonLength(given, due);
    if (given !== due) note(kind, habitOr(kind, due, given), column);
  }

  if (own !== message.template) {
    const id = habitOr(rewordingOf(message, wording), message.template, own);
    const column = commonLength(filled(message.template, values), ownPrinted);
    note(kindOfChange(message.template, own), id, column);
  }
  if (others.length > 0) {
    // A pipe cannot show which message an added line belongs to, so they all count as one.
    const kind = others.join('').trim() ? 'extra-text' : 'blank-line';
    note(kind, kind, index > 0 ? 0 : ownPrinted.length, printed);
  }
  noteValue('month-name', 'month');
  noteValue('number-style', 'day');
  noteValue('number-style', 'player');
  return slips;
}

/** A line that comes before every turn is no banner, though it also comes first. */
const recurs = (banner: Phrase | undefined, wording: Wording): boolean =>
  wording.some(
    ({ kind, template }) => kind !== 'banner' && banner && template.includes(banner.template),
  );

export function slipsIn(
  { step: { kind, message }, printed, saying }: Piece,
  wording: Wording,
): Slip[] {
  const slip = (slipKind: SlipKind, expected: string): Slip[] => [
    { kind: slipKind, id: slipKind, message, expected, printed },
  ];
  if (kind === 'repeat')
    return slip(message.kind === 'date' ? 'extra-text' : 'repeated-prompt', '');
  if (kind === 'banner' || kind === 'farewell') {
    const expected = kind === 'banner' ? message.text : '';
    if (!printed.trim()) return slip('blank-line', expected);
    return slip(
      kind === 'banner' && recurs(saying?.phrase, wording) ? 'extra-text' : kind,
      expected,
    );
  }
  if (!saying) return slip('missing-date', message.text);
  return printed === message.text ? [] : slipsInSaying(saying, message, wording);
}
