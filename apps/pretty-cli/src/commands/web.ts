import { serveWebApp, type Served } from '@last-move/server';
import open from 'open';
import type { Session } from '../session.ts';
import { DEFAULT_PORT } from '../port.ts';

/** A machine with no browser is no failure: the address has been printed. */
async function openBrowser(address: string): Promise<void> {
  const opener = await open(address).catch(() => undefined);
  opener?.on('error', () => {});
}

/** The server keeps the process alive until it is interrupted. */
export async function web(port: number, opensBrowser: boolean): Promise<void> {
  const { address } = await serveWebApp({ port });
  console.log(address);
  console.error('Last Move is running there. Ctrl+C stops it.');
  if (opensBrowser) await openBrowser(address);
}

export async function webFromMenu({ screen }: Session): Promise<void> {
  let served: Served;
  try {
    served = await serveWebApp({ port: DEFAULT_PORT });
  } catch (error) {
    return screen.warn((error as Error).message);
  }
  try {
    screen.say(served.address, 'result');
    await openBrowser(served.address);
    await screen.choose('Last Move is running there.', [{ value: 'stop', label: 'Stop it' }]);
  } finally {
    served.server.close().closeAllConnections();
  }
}
