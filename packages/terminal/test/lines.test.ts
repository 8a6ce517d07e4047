import { PassThrough, Readable } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLines } from '../src/lines.ts';

const UNREADABLE = '\ufffd';

async function linesOf(...chunks: (string | Uint8Array)[]) {
  const lines = [];
  const input = Readable.from(chunks.map((chunk) => Buffer.from(chunk)));
  for await (const line of readLines(input)) lines.push(line);
  return lines;
}

const TEXT = 'day\r\n\r\n\u00a0Zoë 💀\t\r\n31';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
])('%s gives the same lines wherever the reads split it after its mark', async (_, bytes) => {
  const cuts = fc.uniqueArray(fc.integer({ min: 3, max: bytes.length - 1 }));
  const property = fc.asyncProperty(cuts, async (offsets) => {
    const ends = [...offsets.toSorted((a, b) => a - b), bytes.length];
    const chunks = ends.map((end, index) => bytes.subarray(ends[index - 1] ?? 0, end));
    expect(await linesOf(...chunks)).toEqual(['day', '', '\u00a0Zoë 💀\t', '31']);
  });
  await fc.assert(property, { seed: 7, numRuns: 100 });
});

test('a line of 4,096 characters is read, and a longer one is one unreadable answer', async () => {
  const longest = 'y'.repeat(4096);
  expect(await linesOf(`${longest}\r\n${longest}y\nday\n`)).toEqual([longest, UNREADABLE, 'day']);
  expect(await linesOf(longest, longest, longest, '\nday\n')).toEqual([UNREADABLE, 'day']);
  expect(await linesOf(longest, 'y')).toEqual([UNREADABLE]);
});

test.each([[[0x79, 0xc3]], [[0x79, 0x00]], [[0x79, 0x1b, 0x5b, 0x41]], [[0xff]]])(
  'the bytes %j are one unreadable answer',
  async (bytes) => {
    expect(await linesOf(Buffer.from(bytes), '\nday')).toEqual([UNREADABLE, 'day']);
  },
);

test('a lone Enter arrives while the input is still open, and leaving closes it', async () => {
  const input = new PassThrough();
  const lines = readLines(input);
  input.write('\n');
  expect(await lines.next()).toEqual({ value: '', done: false });
  await lines.return();
  expect(input.destroyed).toBe(true);
});
