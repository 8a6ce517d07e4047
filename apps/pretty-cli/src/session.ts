import type { Inspect } from '@last-move/engine';
import type { Saves } from '@last-move/play';
import { openSaves } from './saves/store.ts';
import { createClackScreen } from './screen/clack-screen.ts';
import { createPlainScreen } from './screen/plain-screen.ts';
import type { Screen } from './screen/screen.ts';

/** What every interactive command works with. */
export interface Session {
  screen: Screen;
  saves: Saves;
  inspect?: Inspect;
}

export async function withSession(
  job: (session: Session) => Promise<void> | void,
  { plain, inspect }: { plain?: boolean; inspect?: Inspect },
): Promise<void> {
  const { stdin, stdout, env } = process;
  const isPlain = plain || !stdin.isTTY || !stdout.isTTY || env.TERM === 'dumb';
  const screen = isPlain ? createPlainScreen(stdin, stdout) : createClackScreen(stdin, stdout);
  try {
    // The board would cover the address before anyone could read it.
    if (inspect && !isPlain) await screen.ask('Open the address above, then press Enter.');
    await job({ screen, inspect, saves: openSaves((message) => screen.warn(message)) });
  } finally {
    await screen.close();
  }
}
