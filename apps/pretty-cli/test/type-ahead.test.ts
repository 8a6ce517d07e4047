import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createClackScreen } from '../src/screen/clack-screen.ts';
import { ENTER } from './keys.ts';

test('an Enter that is held down through a pause counts only once it is pressed again', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const keyboard = new PassThrough();
  async function pressEnterAfter(milliseconds: number) {
    vi.advanceTimersByTime(milliseconds);
    keyboard.write(ENTER);
    await setImmediate();
  }

  await createClackScreen(keyboard, new PassThrough().resume()).withFullScreen(async (window) => {
    await window.showUntil(
      () => [],
      setImmediate().then(() => pressEnterAfter(0)),
    );
    const onAnswer = vi.fn<(line: string) => void>();
    void window
      .readLine(
        () => [],
        () => {},
      )
      .then(onAnswer);
    for (let repeat = 0; repeat < 20; repeat++) await pressEnterAfter(40);
    expect(onAnswer).not.toHaveBeenCalled();
    await pressEnterAfter(200);
    expect(onAnswer).toHaveBeenCalledWith('');
  });
});

test.each([
  ['Shift+Enter in Ghostty', '[27;2;13~', 'ab'],
  ["a key in kitty's protocol", '[97:65;2u', 'ab'],
  ['an arrow with a modifier of two digits', '[1;10A', 'ab'],
  ['F1 on the Linux console', '[[A', 'ab'],
  ['F12', '[24~', 'ab'],
  ['Left, which still moves the cursor,', '[D', 'ba'],
])('%s types nothing', async (_, sequence, line) => {
  const keyboard = new PassThrough();
  await createClackScreen(keyboard, new PassThrough().resume()).withFullScreen(async (window) => {
    const typed = window.readLine(
      () => [],
      () => {},
    );
    keyboard.write(`a\u001b${sequence}b${ENTER}`);
    expect(await typed).toBe(line);
  });
});
