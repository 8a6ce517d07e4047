import { PassThrough, type Readable } from 'node:stream';
import { MAX_LINE_LENGTH } from '@last-move/terminal';

export type Keyboard = Readable & { setRawMode?: (isRaw: boolean) => unknown };

/** Runs a prompt on a stream of its own, which carries the keys up to the first Enter. */
export type WithKeys = <Value>(
  prompt: (keys: Readable) => Promise<Value>,
  onSuspend: () => void,
) => Promise<Value>;

const CTRL_Z = '\u001a';
const SHORTEST_PASTE = 8;

// An escape sequence, a control key, or a run of text.
// oxlint-disable-next-line no-control-regex -- keys are made of them
const KEY = /^(?:\u001b[[O][\d;]*.|\p{Cc}|\P{Cc}+)/u;

/**
 * A clack prompt drops whatever arrives with its own answer, such as the rest of a paste. It also
 * draws itself again for every key, so a run of text is given to it as one.
 */
export function keepTypeAhead(keyboard: Keyboard): WithKeys {
  let waiting = '';
  return async (prompt, onSuspend) => {
    const keys = Object.assign(new PassThrough(), {
      isTTY: true,
      setRawMode: (isRaw: boolean) => keyboard.setRawMode?.(isRaw),
    });
    let isAnswered = false;
    // One character past the limit is enough for the line to be too long.
    let room = MAX_LINE_LENGTH + 1;

    function press(key: string): void {
      if (key === CTRL_Z) onSuspend();
      else if (key.length < SHORTEST_PASTE) keys.emit('data', key);
      else if (room > 0) keys.emit('keypress', key.slice(0, room), {});
      if (key.length >= SHORTEST_PASTE) room -= key.length;
    }

    function take(text: string): void {
      // Between prompts the terminal turns Enter into a newline, which clack would ignore.
      waiting += text.replace(/\r?\n/g, '\r').replaceAll('\t', ' ');
      while (waiting && !isAnswered) {
        const key = KEY.exec(waiting)?.[0] ?? waiting;
        waiting = waiting.slice(key.length);
        isAnswered = key === '\r' || key === CTRL_Z;
        press(key);
      }
    }

    const answer = prompt(keys);
    keyboard.setEncoding('utf8').on('data', take).resume();
    take('');
    try {
      return await answer;
    } finally {
      keyboard.off('data', take).pause();
    }
  };
}
