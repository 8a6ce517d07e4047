import { listOf, quote } from '@last-move/engine/text';
import { isPrompt, type Brief } from './case.ts';

// A course's own texts, a line for each: `invalid: Try again!`

const LONGEST_TEXT = 200;

const NAMES = new Map<string, { sets: (keyof Brief['texts'])[]; slots?: string[] }>([
  ['date', { sets: ['date'], slots: ['{day}', '{month}'] }],
  ['turn', { sets: ['turn'], slots: ['{player}'] }],
  ['day-or-month', { sets: ['field'] }],
  ['day', { sets: ['day'] }],
  ['month', { sets: ['month'] }],
  ['invalid', { sets: ['refusal'] }],
  ['dead-end', { sets: ['day-dead-end', 'month-dead-end'] }],
  ['day-dead-end', { sets: ['day-dead-end'] }],
  ['month-dead-end', { sets: ['month-dead-end'] }],
  ['winner', { sets: ['winner'], slots: ['{player}'] }],
]);

function addText(texts: Brief['texts'], line: string, lineNumber: number): void {
  const fault = (cause: string): Error => new Error(`line ${lineNumber}: ${cause}.`);
  const [, typedName = '', typed = ''] = /^([^:=\t]*)[:=\t]\s*(.*)$/.exec(line) ?? [];
  const name = typedName.trim().toLowerCase().replace(/[\s_]/g, '-');
  const { sets, slots = [] } = NAMES.get(name) ?? {};
  if (!sets)
    throw fault(`${quote(line)} must be NAME: TEXT, where NAME is ${listOf([...NAMES.keys()])}`);
  const quoted = /^["“](.*)["”]$/.exec(typed)?.[1];
  const text = quoted ?? typed;
  if (text.trim() === '' || text.length > LONGEST_TEXT)
    throw fault(`the ${name} text must have from 1 to ${LONGEST_TEXT} characters`);
  const wanted = slots.length > 0 ? `${listOf(slots, 'and')} once, and no other` : 'no';
  if ((text.match(/\{\w*\}/g) ?? []).toSorted().join() !== slots.join())
    throw fault(`the ${name} text must hold ${wanted} word in braces`);
  // Editors trim lines, so only quotes can say that a prompt does not end in a space.
  const promptEnd = quoted === undefined ? ' ' : '';
  for (const set of sets) {
    const whole = text + (isPrompt(set) ? promptEnd : '\n');
    if ((texts[set] ??= whole) !== whole) throw fault('an earlier line sets that text');
  }
}

export function parseMessages(content: string): Brief['texts'] {
  const texts: Brief['texts'] = {};
  for (const [index, line] of content.split(/\r\n?|\n/).entries()) {
    if (/^\s*[^\s#]/.test(line)) addText(texts, line.trim(), index + 1);
  }
  if (Object.keys(texts).length === 0) throw new Error('it sets no text.');
  return texts;
}
