import { PassThrough, type Readable } from 'node:stream';
import { MAX_LINE_LENGTH } from '@last-move/terminal';

export type Keyboard = Readable & { isRaw?: boolean; setRawMode?: (isRaw: boolean) => unknown };

export const [CTRL_C, CTRL_D, CTRL_Z] = ['\u0003', '\u0004', '\u001a'];
export const ESCAPE = '\u001b';

const ENTER = '\r';

export interface KeyOptions {
  /** Gets the keys that stop a prompt from outside: Ctrl+Z, and in a pause the ones that leave. */
  onStop: (key: string) => void;
  /** In a pause, every other key waits for the next prompt. */
  isPause?: boolean;
  /** Whether Enter would now choose something on the screen. One that was typed ahead is dropped. */
  isEnterBare?: () => boolean;
}

export interface TypeAhead {
  /** Runs a prompt on a stream of its own, which carries keys until Enter, or until it is destroyed. */
  withKeys<Value>(prompt: (keys: Readable) => Promise<Value>, options: KeyOptions): Promise<Value>;
  forget(): void;
}

/** A key that is held down repeats within this time. */
const KEY_REPEAT_MS = 100;
const SHORTEST_PASTE = 8;

// An escape sequence, a control key, or a run of text.
// oxlint-disable-next-line no-control-regex -- keys are made of them
const KEY = /^(?:\u001b(?:\[\[?|O)[ -?]*.|\p{Cc}|\P{Cc}+)/u;
/** What follows Escape in a key that Node reads whole. It would type the end of any other as text. */
const READABLE_SEQUENCE = /^(?:(?:\[\[?|O)(?:\d\d?(?:;\d)?)?[A-Za-z~^@])?$/;

/** Between prompts the terminal turns Enter into a newline. A tab that comes with text is a space. */
function asKeys(text: string): string {
  return /^\t+$/.test(text) ? text : text.replace(/\r?\n/g, '\r').replaceAll('\t', ' ');
}

/**
 * A clack prompt drops whatever arrives with its own answer, such as the rest of a paste. It also
 * draws itself again for every key, so a run of text is given to it as one.
 */
export function keepTypeAhead(keyboard: Keyboard): TypeAhead {
  let waiting = '';
  /** When Enter was last pressed too early. If it is being held down, its repeats are early too. */
  let earlyEnterAt = -Infinity;

  async function withKeys<Value>(
    prompt: (keys: Readable) => Promise<Value>,
    { onStop, isPause, isEnterBare }: KeyOptions,
  ): Promise<Value> {
    const keys = new PassThrough();
    const wasRaw = keyboard.isRaw ?? false;
    let isListening = !isPause;
    // One character past the limit is enough for the line to be too long.
    let room = MAX_LINE_LENGTH + 1;

    function press(key: string): void {
      if (key === CTRL_Z) return onStop(key);
      if (key.startsWith(ESCAPE) && !READABLE_SEQUENCE.test(key.slice(1))) return;
      if (key.length < SHORTEST_PASTE) return void keys.emit('data', key);
      if (room > 0) keys.emit('keypress', key.slice(0, room), {});
      room -= key.length;
    }

    function pressWaitingKeys(areEarly: boolean): void {
      while (waiting && isListening) {
        const key = KEY.exec(waiting)?.[0] ?? waiting;
        waiting = waiting.slice(key.length);
        if (key === ENTER && areEarly && isEnterBare?.()) continue;
        press(key);
        isListening = key !== ENTER && key !== CTRL_Z && !keys.destroyed;
      }
    }

    function take(text: string): void {
      if (isPause && [CTRL_C, CTRL_D, CTRL_Z, ESCAPE].includes(text)) {
        // What was typed for the board must not choose from the menu behind it.
        if (text === ESCAPE) waiting = '';
        return onStop(text);
      }
      const isEarly =
        isPause || (text === ENTER && performance.now() - earlyEnterAt < KEY_REPEAT_MS);
      if (isEarly && text === ENTER) earlyEnterAt = performance.now();
      waiting += asKeys(text);
      pressWaitingKeys(isEarly);
    }

    keyboard.setRawMode?.(true);
    try {
      const answer = prompt(keys);
      keyboard.setEncoding('utf8').on('data', take).resume();
      pressWaitingKeys(true);
      return await answer;
    } finally {
      keyboard.off('data', take).pause();
      keyboard.setRawMode?.(wasRaw);
    }
  }

  return { withKeys, forget: () => void (waiting = '') };
}
