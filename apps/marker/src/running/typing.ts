import type { Case } from '../cases/case.ts';
import type { Feed } from './run.ts';
import { usageOf } from './usage.ts';

/** How long to wait for the rest of a reply, and for a pause in one that makes no sense to us. */
const PATIENCE_MS = { unfinished: 1000, unclear: 150 };

/** Says how far a program has got with its reply to the last answer that was typed. */
export type ReplyReader = (
  testCase: Case,
  printed: string,
  answersTyped: number,
) => 'finished' | keyof typeof PATIENCE_MS;

/** Types each answer once the program has replied to the one before, and so has read it. */
export function typing(testCase: Case, read: ReplyReader, seconds: number): Feed {
  return (child, restartClock) => {
    // The waiting is ours, so it must end before the time limit does.
    const longestMs = seconds * 900;
    let [typed, printed, replyMs] = [0, '', PATIENCE_MS.unfinished];
    let timer: NodeJS.Timeout | undefined;
    wait(longestMs, giveUpWaiting);

    function wait(ms: number, then: () => void): void {
      clearTimeout(timer);
      // On a busy machine, a program that is silent may only be waiting for a processor.
      const onceIdle = (): void => (usageOf(child.pid).isBusy ? wait(ms, then) : then());
      timer = setTimeout(onceIdle, Math.min(ms, longestMs));
    }
    function type(): void {
      if (!child.stdin.writable) return;
      if (typed < testCase.answers.length) child.stdin.write(`${testCase.answers[typed++]}\n`);
      restartClock();
      if (typed === testCase.answers.length) child.stdin.end();
      else wait(replyMs, giveUpWaiting);
    }
    /** It buffers its output, or has hung. Either way, further long waits would be wasted. */
    function giveUpWaiting(): void {
      replyMs = PATIENCE_MS.unclear;
      type();
    }

    child.stdout.on('data', (text: string) => {
      if (!child.stdin.writable) return;
      printed = (printed + text).replaceAll('\r\n', '\n');
      const reply = read(testCase, printed, typed);
      if (reply === 'finished') type();
      else if (reply === 'unfinished') wait(replyMs, giveUpWaiting);
      else wait(PATIENCE_MS.unclear, type);
    });
    child.on('close', () => clearTimeout(timer));
  };
}
