import {
  describeSetup,
  entriesOf,
  newRecord,
  replay,
  type Entry,
  type Game,
  type Seating,
} from '@last-move/engine';
import type { Screen } from '../screen/screen.ts';
import type { Session } from '../session.ts';
import { playNew } from './play.ts';

/** Asks until the answer is good. A blank one changes nothing. */
async function askEntry(screen: Screen, entry: Entry, setup: Seating): Promise<Seating> {
  for (;;) {
    const question = `${entry.label}?`;
    const text = await (entry.choices
      ? screen.choose(question, entry.choices)
      : screen.ask(question, `blank for ${entry.text || 'none'}`));
    const verdict = entry.change(setup, text.trim() || entry.text);
    if (verdict.kind === 'accepted') return verdict.value;
    screen.say(verdict.message, 'refusal');
  }
}

async function askSetup(screen: Screen, game: Game, initial: Seating): Promise<Seating> {
  let setup = initial;
  for (let index = 0; ; index++) {
    const entry = entriesOf(game, setup)[index];
    if (!entry) return setup;
    setup = await askEntry(screen, entry, setup);
  }
}

export async function setUpAndPlay(session: Session, game: Game): Promise<void> {
  const record = newRecord(game);
  const wish = await session.screen.choose(describeSetup(replay(game, record)), [
    { value: 'start', label: 'Start' },
    { value: 'change', label: 'Change the set-up' },
  ]);
  const setup =
    wish === 'change' ? await askSetup(session.screen, game, record.setup) : record.setup;
  await playNew(session, { ...record, setup });
}
