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
  { plain, inspect, address }: { plain?: boolean; inspect?: Inspect; address?: string },
): Promise<void> {
  const { stdin, stdout, env } = process;
  const isPlain = plain || !stdin.isTTY || !stdout.isTTY || env.TERM === 'dumb';
  // The board covers what was printed before it, so it repeats the inspector's address.
  const notice = address && `Statechart: ${address}`;
  const screen = isPlain
    ? createPlainScreen(stdin, stdout)
    : createClackScreen(stdin, stdout, notice);
  try {
    await job({ screen, inspect, saves: openSaves((message) => screen.warn(message)) });
  } finally {
    await screen.close();
  }
}
