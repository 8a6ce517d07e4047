import { pick, withWayBack } from '../screen/menus.ts';
import type { Session } from '../session.ts';
import { backUp, restore } from './files.ts';

/** A file that is dragged into a terminal arrives in quotes. */
const withoutQuotes = (path: string): string => path.trim().replace(/^(["'])(.*)\1$/, '$2');

const JOBS = [
  { value: 'backup', label: 'Back up to a new file', run: backUp },
  { value: 'restore', label: 'Restore from a file', run: restore },
];

export async function backUpOrRestore({ screen, saves }: Session): Promise<void> {
  const { run, path } = await withWayBack(
    () => pick(screen, 'One file holds all your games, and the web app reads it too.', JOBS),
    async (job) => ({
      ...job,
      path: withoutQuotes(await screen.ask('Which file?', 'blank for none')),
    }),
  );
  if (!path) return;
  try {
    screen.say(run(path, saves), 'result');
  } catch (error) {
    screen.warn((error as Error).message);
  }
}
