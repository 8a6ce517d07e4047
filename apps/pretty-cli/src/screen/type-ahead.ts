import { PassThrough, type Readable } from 'node:stream';

export type Keyboard = Readable & { setRawMode?: (isRaw: boolean) => unknown };

/** Runs a prompt on a stream of its own, which carries the keys up to the first Enter. */
export type WithKeys = <Value>(prompt: (keys: Readable) => Promise<Value>) => Promise<Value>;

/** A clack prompt drops whatever arrives with its own answer, such as the rest of a paste. */
export function keepTypeAhead(keyboard: Keyboard): WithKeys {
  let waiting = '';
  return async (prompt) => {
    const keys = Object.assign(new PassThrough(), {
      isTTY: true,
      setRawMode: (isRaw: boolean) => keyboard.setRawMode?.(isRaw),
    });
    let isAnswered = false;

    function take(text: string): void {
      // Between prompts the terminal turns Enter into a newline, which clack would ignore.
      waiting += text.replace(/\r?\n/g, '\r');
      if (isAnswered) return;
      isAnswered = waiting.includes('\r');
      const end = isAnswered ? waiting.indexOf('\r') + 1 : waiting.length;
      keys.write(waiting.slice(0, end));
      waiting = waiting.slice(end);
    }

    keyboard.setEncoding('utf8').on('data', take).resume();
    take('');
    try {
      return await prompt(keys);
    } finally {
      keyboard.off('data', take).pause();
    }
  };
}
