import { styleText } from 'node:util';
import { serveForBrowsers, serveWebApp, type Served } from '@last-move/server';
import open from 'open';
import { renderUnicodeCompact } from 'uqr';
import type { Session } from '../session.ts';
import { DEFAULT_PORT } from '../port.ts';

/** A machine with no browser is no failure: the address has been printed. */
async function openBrowser(address: string): Promise<void> {
  const opener = await open(address).catch(() => undefined);
  opener?.on('error', () => {});
}

/** The blocks are its light squares, so its colours are set whatever the terminal's own. */
function drawQrCode(text: string): string {
  const lines = renderUnicodeCompact(text, { border: 2 }).split('\n');
  return lines.map((line) => styleText('bgBlack', styleText('whiteBright', line))).join('\n');
}

/** The server keeps the process alive until it is interrupted. */
export async function web(
  port: number,
  { open: opensBrowser, host }: { open: boolean; host?: boolean },
): Promise<void> {
  const { address, networkAddresses } = await serveWebApp({ port, isShared: host });
  console.log([address, ...networkAddresses].join('\n'));
  const [shared] = networkAddresses;
  if (shared) console.log(`\n${drawQrCode(shared)}\nThe QR code opens ${shared}`);
  else if (host)
    console.error('This computer is not on a network, so other devices cannot reach it yet.');
  console.error(
    `Last Move is running at the address above${shared ? ', for everyone on your network' : ''}. Press Ctrl+C to stop it.`,
  );
  // A link for a class is made from the address that the teacher's browser is at.
  if (opensBrowser) await openBrowser(shared ?? address);
}

export async function inspect(port: number, flags: { open: boolean }): Promise<void> {
  const { address } = await serveForBrowsers(port);
  console.log(address);
  console.error(
    `The inspector is running. In your app, call createBrowserInspector({ url: '${address}' }). Press Ctrl+C to stop it.`,
  );
  if (flags.open) await openBrowser(address);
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
