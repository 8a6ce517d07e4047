import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { runCommand, scratchFolder } from '@last-move/testing';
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

test.each(['bytes=5-2', 'bytes=-', 'bytes=900-', 'bytes=0-1,3-4', 'pages=1'])(
  'the range %s ends nothing',
  async (range) => {
    expect((await send(address, { headers: { range } })).status).toBeLessThan(500);
    expect(await (await send(address)).body).toBe('the app');
  },
);

test('a link whose # was escaped is sent on to its game', async () => {
  const response = await fetch(`${address}%231.nim.1.0..e30`, { redirect: 'manual' });
  expect(response.headers.get('location')).toBe('/#1.nim.1.0..e30');
});

test('only when shared does it listen on the network, and answer to an address there', async () => {
  const shared = await serveWebApp({ folder, port: 0, isShared: true });
  onTestFinished(() => void shared.server.close());
  const tablet = { headers: { host: '192.0.2.7:3112' } };
  expect(shared.server.address()).toMatchObject({ address: '0.0.0.0' });
  expect(await send(shared.address, tablet)).toMatchObject({ status: 200 });
  expect(await send(shared.address, { headers: { host: 'example.org' } })).toMatchObject({
    status: 403,
  });
  expect(await send(address, tablet)).toMatchObject({ status: 403 });
});
