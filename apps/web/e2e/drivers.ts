import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect } from '@playwright/test';

// Playwright drives only its own builds of Firefox and WebKit. These drive the system's.

interface Driver {
  open(address: string): Promise<unknown>;
  reload(): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  run(expression: string): Promise<unknown>;
  close(): Promise<unknown>;
}

async function startFirefox(executablePath: string): Promise<Driver> {
  const { launch } = await import('puppeteer-core');
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    // One page needs no spare processes, and few frames.
    extraPrefsFirefox: {
      'dom.ipc.processPrelaunch.enabled': false,
      'browser.tabs.remote.separatePrivilegedContentProcess': false,
      'extensions.webextensions.remote': false,
      'layout.frame_rate': 15,
    },
    defaultViewport: { width: 390, height: 750 },
  });
  const [page] = await browser.pages();
  return {
    open: (address) => page.goto(address),
    reload: () => page.reload(),
    click: (selector) => page.click(selector),
    run: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function startWebKit(program: string): Promise<Driver> {
  const port = await freePort();
  const driver = spawn('xvfb-run', ['-a', program, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    // Nobody sees this screen, so Mesa need not imitate a graphics card to fill it.
    env: { ...process.env, GALLIUM_NOOP: '1' },
  });
  async function call(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${JSON.stringify(value)}`);
    return value;
  }
  await expect(() => call('/status')).toPass();
  const session = `/session/${(await call('/session', { capabilities: {} })).sessionId}`;
  return {
    open: (url) => call(`${session}/url`, { url }),
    reload: () => call(`${session}/refresh`, {}),
    async click(value) {
      const [element] = Object.values<string>(
        await call(`${session}/element`, { using: 'css selector', value }),
      );
      await call(`${session}/element/${element}/click`, {});
    },
    run: (expression) =>
      call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    close: () =>
      call(session, undefined, 'DELETE').finally(() => process.kill(-Number(driver.pid))),
  };
}

export const OTHER_BROWSERS = [
  { name: 'Firefox', start: startFirefox },
  { name: 'WebKit', start: startWebKit },
] as const;
