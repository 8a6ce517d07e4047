import { once } from 'node:events';
import type { Writable } from 'node:stream';

/** Waits for a slow reader, so that output never piles up in memory. */
export async function write(output: Writable, text: string): Promise<void> {
  if (!output.write(text)) await once(output, 'drain');
}

/** For `| head -1`: once nobody is reading, there is nothing left to do or to say. */
export function exitQuietlyOnClosedPipe(): void {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (['EPIPE', 'EOF', 'ECONNRESET'].includes(error.code ?? '')) process.exit(0);
    console.error(`Cannot write the output: ${error.message}`);
    process.exit(1);
  });
}
