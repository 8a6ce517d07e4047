/** What is wrong with a hand-in's files. It is that student's problem, and stops nobody else. */
export class BadHandIn extends Error {}

const EXHAUSTED = ['ENOSPC', 'EDQUOT', 'EMFILE', 'ENFILE', 'EROFS', 'ENOMEM', 'EAGAIN', 'EIO'];

export const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';

/** Whether the machine has run out of something. That is never the student's fault. */
export const isMachineError = (error: unknown): boolean => EXHAUSTED.includes(codeOf(error));

/** Gives nothing for any other error. */
export const fullDiskMessage = (error: unknown, folder: string): string | false =>
  ['ENOSPC', 'EDQUOT'].includes(codeOf(error)) &&
  `The disk that holds ${folder} is full. Make room, and run the command again.`;

/** For a step whose failure does no harm. */
export function unlessItFails<Value>(step: () => Value): Value | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}
