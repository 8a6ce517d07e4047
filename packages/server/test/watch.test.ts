import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { root, runCommand, scratchFolder, startCommand } from '@last-move/testing';
import { openTerminal } from '@last-move/testing/pseudo-terminal';
import { send } from './request.ts';

async function watchDays() {
  const game = startCommand('days-of-the-year', ['--inspect']);
  onTestFinished(() => void game.child.kill());
  const [address] = await vi.waitUntil(() => /http\S+(?=\n)/.exec(game.printed.stderr), 30_000);
  return { ...game, stream: `${address}events` };
}

test.each([
  ['days-of-the-year', [], 'x\nday\n31\nmonth\n12\n', 0],
  ['days-of-the-year', ['5', '2'], 'day\n', 1],
  ['nim-game', ['--seed', '1'], '9\n2\n', 0],
  ['last-move', ['days'], '31\ndec\n', 0],
] as const)(
  '--inspect changes neither the output nor the status of %s %j',
  (command, args, input, status) => {
    const options = () => ({ input, env: { LAST_MOVE_HOME: scratchFolder(onTestFinished) } });
    expect(runCommand(command, [...args, '--inspect'], options())).toEqual({
      status,
      stdout: runCommand(command, [...args], options()).stdout,
      stderr: expect.stringContaining('http://127.0.0.1:'),
    });
  },
);

test('the stream is read-only, and refuses a foreign Host or Origin', async () => {
  const { stream } = await watchDays();
  expect(await send(stream, { method: 'POST' })).toMatchObject({ status: 405 });
  expect(await send(stream, { headers: { host: 'example.org' } })).toMatchObject({ status: 403 });
  expect(await send(stream, { headers: { origin: 'http://example.org' } })).toMatchObject({
    status: 403,
  });
});

test('a page that stops reading holds up neither the game nor its exit', async () => {
  const { stream, child, status } = await watchDays();
  const request = get(stream).on('error', () => {});
  const [response] = await once(request, 'response');
  response.on('error', () => {});
  child.stdin.write(`${`${'x'.repeat(4000)}\n`.repeat(5000)}day\n31\nmonth\n12\n`);
  expect(await status).toBe(0);
});

test('a full-screen board keeps the address in sight', async () => {
  const env = { LAST_MOVE_HOME: scratchFolder(onTestFinished) };
  const terminal = openTerminal('last-move', ['days', '--inspect'], env, 40, 12);
  const [address] = await vi.waitUntil(() => /http:[\d./:]+\s/.exec(terminal.screen()), 30_000);
  await terminal.see('Move to 2 January');
  await terminal.see(address.trim());
  expect(terminal.window.inSight()).toMatch(/^ Days of the Year/);
});

describe('serveInspector', () => {
  /** Runs a program that sends an event for each chunk of its input, and never calls `close`. */
  async function startProgram() {
    const source = `
      import { serveInspector } from 'last-move/inspect/server';
      import { createActor, createMachine } from 'xstate';
      const { address, inspect } = await serveInspector();
      const actor = createActor(createMachine({ id: 'bell' }), { inspect }).start();
      console.log(address);
      for await (const _ of process.stdin) actor.send({ type: 'RING' });`;
    const child = spawn(process.execPath, ['--input-type=module', '--eval', source], { cwd: root });
    onTestFinished(() => void child.kill());
    return { child, address: String(await once(child.stdout, 'data')).trim() };
  }

  test('lets a finished program exit though a page is open, and sends that page the last event', async () => {
    const { child, address } = await startProgram();
    expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    const page = await fetch(`${address}events`);
    child.stdin.end('ring');
    const [[status], received] = await Promise.all([once(child, 'exit'), page.text()]);
    expect(status).toBe(0);
    expect(received).toMatch(/"name":"bell".*"RING".*event: end/s);
  });

  test('may not be shown in a frame, unlike the page of last-move inspect', async () => {
    const command = startCommand('last-move', ['inspect', '--port', '0', '--no-open']);
    onTestFinished(() => void command.child.kill());
    const [forApps] = await vi.waitUntil(
      () => /http\S+(?=\n)/.exec(command.printed.stdout),
      30_000,
    );
    const policyAt = async (address: string) =>
      (await fetch(address)).headers.get('content-security-policy');
    expect(await policyAt((await startProgram()).address)).toContain("frame-ancestors 'none'");
    expect(await policyAt(forApps)).toBe("default-src 'self'");
  });
});
