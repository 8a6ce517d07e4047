import { stripVTControlCharacters as withoutColour } from 'node:util';
import { MESSAGE_NAMES, isPrompt } from '../cases/case.ts';
import { textOf, type Message } from '../cases/dialogue.ts';
import { commonLength, groupsOf } from '../common/lists.ts';
import type { Mistake, SlipKind } from './mistakes.ts';
import type { Reply } from './replies.ts';
import { entriesOf, findValue, shapeOf, shows } from './values.ts';

// Finds the differences from the brief that change nothing in the game.

/** The title and the rule of each kind of slip that is not a rewording of one message. */
const SLIPS: Record<SlipKind, [title: string, rule: string]> = {
  banner: ['Printed text before the game', 'Print the date line first, with no welcome.'],
  farewell: ['Printed text after the game', 'Print nothing after the winner line.'],
  'extra-text': ['Printed extra text', "Print only the brief's messages."],
  'blank-line': ['Printed a blank line', 'Print no blank lines.'],
  'repeated-prompt': ['Repeated a prompt', 'After an error, read again with no second prompt.'],
  'missing-date': ['Left out the last date', 'Print the date line before the winner line.'],
  order: ['Swapped two messages', 'Print the date line before the line that names the player.'],
  'month-name': ["Changed a month's name", 'Write each month in full, as a calendar spells it.'],
  'number-style': ["Changed a number's form", 'Write a plain number, or 5th given a start date.'],
  colour: ['Printed terminal codes', 'Do not use colour, and do not clear the screen.'],
};

function slip(kind: SlipKind, message: Message, printed: string, expected?: string): Mistake {
  const [title, rule] = SLIPS[kind];
  return { id: `slip ${kind}`, slip: kind, title, rule, message, printed, expected };
}

/** What is taken out and what is put in. One edit that is made to several messages is one slip. */
function editBetween(from: string, to: string): string {
  const start = commonLength(from, to);
  const most = Math.min(from.length, to.length) - start;
  let end = 0;
  while (end < most && from.at(-1 - end) === to.at(-1 - end)) end++;
  return JSON.stringify([from, to].map((text) => text.slice(start, text.length - end)));
}

function rewording(message: Message, printed: string, expected: string): Mistake {
  const [from = '', to = ''] = [expected, printed].map((text) => text.replace(/\s/g, ''));
  const kind = from === to ? 'spacing' : from.toLowerCase() === to.toLowerCase() ? 'case' : 'words';
  const isOnlyValue = kind === 'words' && shapeOf(printed) === shapeOf(expected);
  const changed = entriesOf(message.values).find(
    ([name, value]) => findValue(printed, name, value) !== value,
  );
  if (isOnlyValue && changed)
    return slip(changed[0] === 'month' ? 'month-name' : 'number-style', message, printed);

  const id = `slip reworded ${kind === 'case' ? kind : editBetween(expected, printed)}` as const;
  const name = MESSAGE_NAMES[message.kind];
  const title = `Changed the ${kind === 'case' ? 'capital letters' : kind} of ${name}`;
  const end = isPrompt(message.kind) ? 'with no newline' : 'and a newline';
  const rule = `Print ${name} exactly as in "${message.text.replace('\n', '')}", ${end}.`;
  return { id, slip: kind, title, rule, message, printed, expected };
}

function slipsInReply({ pieces, due, last }: Reply, hasBanner: boolean): Mistake[] {
  if (due.length === 0) return [slip('repeated-prompt', last, textOf(pieces), '')];
  const slips: Mistake[] = [];
  let [unprinted, added] = [due, ''];
  /** All the text between two messages is one slip. */
  function noteAdded(place: SlipKind, next: Message, expected?: string): void {
    if (added) slips.push(slip(added.trim() ? place : 'blank-line', next, added, expected));
    added = '';
  }
  for (const { kinds, text } of pieces) {
    // One line may give both the date and the player.
    const messages = unprinted.filter(
      ({ kind, values }) =>
        kinds.includes(kind) || (kinds.includes('winner') && shows(text, values)),
    );
    const [message] = messages;
    if (!message) {
      added += text;
      continue;
    }
    noteAdded(hasBanner && unprinted === due ? 'banner' : 'extra-text', message);
    if (message === due[0] && unprinted !== due) slips.push(slip('order', message, textOf(pieces)));
    if (text !== textOf(messages)) slips.push(rewording(message, text, textOf(messages)));
    unprinted = unprinted.filter((other) => !messages.includes(other));
  }
  noteAdded('farewell', last, '');
  return [...slips, ...unprinted.map((date) => slip('missing-date', date, ''))];
}

/** The first of each slip in replies that are sound. */
export function slipsIn(replies: Reply[], stdout: string): Mistake[] {
  const [opening, ...later] = replies;
  // A line that comes before every turn is no banner, though it also comes first.
  const first = opening?.pieces.find(({ text }) => text.trim());
  const isRepeated = later
    .flatMap(({ pieces }) => pieces)
    .some(({ shape, text }) => (shape ? shape === first?.shape : text === first?.text));
  const slips = replies.flatMap((reply) => slipsInReply(reply, reply === opening && !isRepeated));
  const coded = stdout.split('\n').find((line) => line !== withoutColour(line));
  const [date] = opening?.due ?? [];
  if (date && coded) slips.push(slip('colour', date, coded, withoutColour(coded)));
  return groupsOf(slips, ({ id }) => id).map(([earliest]) => earliest);
}
