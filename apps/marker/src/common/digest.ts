import { createHash } from 'node:crypto';

/** A short text that changes whenever the data does. */
export const digest = (data: unknown): string =>
  createHash('sha256').update(JSON.stringify(data)).digest('hex');
