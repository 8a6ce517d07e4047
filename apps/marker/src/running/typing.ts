import { stripVTControlCharacters } from 'node:util';
import { messagesOf, type Script } from '../cases/case.ts';
import type { Wording } from '../wording/phrase.ts';
import { read } from '../wording/reading.ts';
import type { Running } from './run.ts';

/** How long to wait for the rest of a reply, and for a pause in one that makes no sense to us. */
const PATIENCE_MS = { reply: 1000, pause: 150 };

interface Typist {
  wording: Wording;
  seconds: number;
  onGuess?: () => void;
}

/** Types each answer once the program has replied to the one before, and so has read it. */
export function typeAnswers(running: Running, script: Script, typist: Typist): void {
  const { child, printed, restartClock } = running;
  const { wording, seconds, onGuess } = typist;
  // The waiting is ours, so it must end before the time limit does.
  const longestMs = seconds * 900;
  let typed = 0;
  let isForthcoming = true;
  let timer = setTimeout(giveUpWaiting, longestMs);

  function wait(ms: number, then: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(then, Math.min(ms, longestMs));
  }
  function awaitReply(): void {
    wait(isForthcoming ? PATIENCE_MS.reply : PATIENCE_MS.pause, giveUpWaiting);
  }
  function type(): void {
    if (!child.stdin.writable) return;
    child.stdin.write(`${script.answers[typed++]}\n`);
    restartClock();
    if (typed === script.answers.length) child.stdin.end();
    else awaitReply();
  }
  function guess(): void {
    if (child.stdin.writable) onGuess?.();
    type();
  }
  /** It buffers its output, or has hung. Either way, further long waits would be wasted. */
  function giveUpWaiting(): void {
    isForthcoming = false;
    guess();
  }

  child.stdout.on('data', () => {
    const due = messagesOf(script).filter(({ answersRead }) => answersRead <= typed);
    const output = stripVTControlCharacters(printed());
    const { messagesRead, offset } = read(due, output, wording);
    if (messagesRead === due.length) type();
    else if (offset === output.length) awaitReply();
    else wait(PATIENCE_MS.pause, guess);
  });
  child.on('close', () => clearTimeout(timer));
}
