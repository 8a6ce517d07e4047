import { GAMES } from '@last-move/engine';
import { outlineOf } from '@last-move/inspector';
import { layOut } from '@last-move/inspector/layout';
import type { Drawing } from '@last-move/inspector/view';
import ELK from 'elkjs/lib/elk.bundled.js';

/** Runs when the app is built, so that no player downloads ELK. */
export async function layOutGames(): Promise<Record<string, Drawing>> {
  const elk = new ELK();
  const entries = GAMES.map(
    async ({ chart }) => [chart.id, await layOut(outlineOf(chart), elk)] as const,
  );
  return Object.fromEntries(await Promise.all(entries));
}
