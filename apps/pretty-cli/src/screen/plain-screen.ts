import type { Readable, Writable } from 'node:stream';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import type { Choice } from '@last-move/engine';
import { readLines } from '@last-move/terminal';
import { wrapLines } from './wrapping.ts';
import { Leaving, columnsOf, type Screen } from './screen.ts';

/** By its number, its word, or the start or last word of a label that no other shares. */
function match<Value extends string>(
  choices: readonly Choice<Value>[],
  line: string,
): Value | undefined {
  const typed = line.trim().toLowerCase();
  const named = choices.find(({ value }, index) => typed === value || typed === `${index + 1}`);
  const started = choices.filter(({ label }) => typed && label.toLowerCase().startsWith(typed));
  const ended = choices.filter(({ label }) => label.toLowerCase().endsWith(` ${typed}`));
  return (named ?? [started, ended].find(({ length }) => length === 1)?.[0])?.value;
}

/** One answer a line, and no escape codes. */
export function createPlainScreen(
  input: Readable,
  output: Writable & { columns?: number },
): Screen {
  const lines = readLines(input);
  const draw = (rows: string[]): void => {
    output.write(`${stripVTControlCharacters(rows.join('\n'))}\n`);
  };
  const say = (text: string): void => draw(wrapLines(text, columnsOf(output)));

  async function read(): Promise<string> {
    if (output.writableNeedDrain) await once(output, 'drain');
    const line = await lines.next();
    if (line.done) throw new Leaving(0, true);
    return line.value;
  }

  function ask(question: string, reminder?: string): Promise<string> {
    say(question);
    if (reminder) say(`(${reminder})`);
    return read();
  }

  return {
    width: () => columnsOf(output),
    say,
    draw,
    warn: (text) => console.error(`last-move: ${text}`),
    ask,
    async choose(question, choices) {
      const menu = choices.map(({ label, hint }) => (hint ? `${label} (${hint})` : label));
      draw([question, ...menu.map((text, index) => `  ${index + 1}. ${text}`)]);
      for (;;) {
        const value = match(choices, await read());
        if (value !== undefined) return value;
        say(`Type a number from 1 to ${choices.length}, or the start of a choice.`);
      }
    },
    async close() {
      await lines.return();
    },
  };
}
