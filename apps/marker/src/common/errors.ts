/** What is wrong with a hand-in's files. It is that student's problem, and stops nobody else. */
export class BadHandIn extends Error {}

const EXHAUSTED = ['ENOSPC', 'EDQUOT', 'EMFILE', 'ENFILE', 'EROFS', 'ENOMEM', 'EAGAIN', 'EIO'];

/** Whether the machine has run out of something. That is never the student's fault. */
export const isMachineError = (error: unknown): boolean =>
  EXHAUSTED.includes((error as NodeJS.ErrnoException).code ?? '');

/** For a step whose failure does no harm. */
export function unlessItFails<Value>(step: () => Value): Value | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}
