import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';

// Playwright drives only its own builds of Firefox and WebKit. These drive the system's.

interface Driver {
  open(address: string): Promise<unknown>;
  reload(): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  run(expression: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

async function startFirefox(executablePath: string): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 390, height: 750 },
  });
  const page = await browser.newPage();
  return {
    open: (address) => page.goto(address),
    reload: () => page.reload(),
    click: (selector) => page.click(selector),
    run: (expression) => page.evaluate(expression),
    screenshot: () => page.screenshot(),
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
    screenshot: async () => Buffer.from(await call(`${session}/screenshot`), 'base64'),
    close: () =>
      call(session, undefined, 'DELETE').finally(() => process.kill(-Number(driver.pid))),
  };
}

export const OTHER_BROWSERS = [
  { name: 'Firefox', start: startFirefox },
  { name: 'WebKit', start: startWebKit },
] as const;
