const READER_GONE = ['EPIPE', 'EOF', 'ECONNRESET'];

/** After `| head -1` nobody is reading, so there is nothing left to do or to say. */
export function exitOnFailedWrite(error: NodeJS.ErrnoException): never {
  if (READER_GONE.includes(error.code ?? '')) process.exit(0);
  console.error(`Cannot write the output: ${error.message}`);
  process.exit(1);
}
