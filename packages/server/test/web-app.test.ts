import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { runCommand, scratchFolder } from '../../../test/commands.ts';
import { serveWebApp } from '../src/index.ts';
import { send } from './request.ts';

const outside = scratchFolder(afterAll);
const folder = join(outside, 'app');
mkdirSync(folder);
writeFileSync(join(folder, 'index.html'), 'the app');
writeFileSync(join(outside, 'other.txt'), 'not the app');

const { address, server } = await serveWebApp({ folder, port: 0 });
afterAll(() => void server.close());

test('it serves the app, on loopback only', async () => {
  expect(await (await send(address)).body).toBe('the app');
  expect(server.address()).toMatchObject({ address: '127.0.0.1' });
});

test.each(['/../other.txt', '/%2e%2e/other.txt', '/..%5cother.txt', '/%', '/%00'])(
  '%s finds nothing',
  async (path) => {
    expect(await send(address, { path })).toMatchObject({ status: 404 });
  },
);

test.each([
  [{ headers: { host: 'example.org' } }, 403],
  [{ headers: { origin: 'http://example.org' } }, 403],
  [{ headers: { origin: 'null' } }, 403],
  [{ method: 'POST' }, 405],
])('%j is refused', async (options, status) => {
  expect(await send(address, options)).toMatchObject({ status });
});

test('last-move web says when its port is busy', () => {
  const { port } = new URL(address);
  expect(runCommand('last-move', ['web', '--no-open', '--port', port])).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(`Port ${port} is already in use`),
  });
});
