/** A record cannot be opened. The message says why, and is safe to print. */
export class RecordError extends Error {}

export function damaged(detail: string): RecordError {
  return new RecordError(`The game is damaged: ${detail}.`);
}
