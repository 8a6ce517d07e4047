import { listOf, quote } from '@last-move/engine/text';
import { isPrompt, type Brief } from './case.ts';

// A course's own texts, a line for each: `invalid: Try again!`

const LONGEST_TEXT = 200;

/** What a web page or a word processor leaves in pasted text. No student would type it. */
const ODD_SPACE = /(?! )\p{Zs}/gu;
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]/g;
const TYPOGRAPHIC = /[‘’“”‐‑–—…]/;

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
  const [mark] = TYPOGRAPHIC.exec(text) ?? [];
  if (mark && !typed.startsWith('"'))
    throw fault(
      `the ${name} text holds ${mark}, which few keyboards have. Type it again in plain characters or, if students must print it so, put the text in double quotes`,
    );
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

export function parseMessages(content: string, tell: (notice: string) => void): Brief['texts'] {
  const texts: Brief['texts'] = {};
  for (const [index, pasted] of content.split(/\r\n?|\n/).entries()) {
    const line = pasted.replace(ODD_SPACE, ' ').replace(INVISIBLE, '');
    if (!/^\s*[^\s#]/.test(line)) continue;
    addText(texts, line.trim(), index + 1);
    if (line !== pasted)
      tell(
        `Line ${index + 1} of --messages has a no-break space or a hidden character. It was read as plain text.`,
      );
  }
  if (Object.keys(texts).length === 0) throw new Error('it sets no text.');
  return texts;
}
