import {
  defaultSetup,
  describeSetup,
  entriesOf,
  formOf,
  newRecord,
  replay,
  type Entry,
  type Form,
  type Game,
} from '@last-move/engine';
import type { Screen } from '../screen/screen.ts';
import type { Session } from '../session.ts';
import { playNew } from './play.ts';

/** Asks until the answer is good. A blank one keeps the value, but for a name, which it clears. */
async function askEntry(screen: Screen, entry: Entry, form: Form): Promise<Form> {
  const question = `${entry.label}?`;
  const blank = entry.expects ? entry.text : '';
  for (;;) {
    const text = await (entry.choices
      ? screen.choose(question, entry.choices)
      : screen.ask(
          question,
          [entry.expects ?? [], `blank for ${blank || 'none'}`].flat().join('; '),
        ));
    const verdict = entry.change(form, text.trim() || blank);
    if (verdict.kind === 'accepted') return verdict.value;
    screen.say(verdict.message, 'refusal');
  }
}

/** Shows the whole set-up, for the player to change any of it in any order. */
async function changeSetup(screen: Screen, game: Game, initial: Form): Promise<Form> {
  for (let form = initial; ;) {
    const entries = entriesOf(game, form);
    const chosen = await screen.choose('Change what?', [
      { value: 'play', label: 'Play' },
      ...entries.map(({ name, label, choices, text }) => ({
        value: name,
        label: `${label}: ${choices?.find(({ value }) => value === text)?.label ?? (text || 'none')}`,
      })),
    ]);
    const entry = entries.find(({ name }) => name === chosen);
    const refusal = game.checkSetup?.(form.setup);
    if (entry) form = await askEntry(screen, entry, form);
    else if (refusal) screen.say(refusal.message, 'refusal');
    else return form;
  }
}

export async function setUpAndPlay(session: Session, game: Game): Promise<void> {
  const { screen, saves } = session;
  const latest = saves.list().find(({ match }) => match.game.name === game.name);
  const form = formOf(game, latest?.match.record.setup ?? defaultSetup(game));
  const summary = `${game.words.summary(form.setup)}\n${describeSetup(replay(game, newRecord(game, form.setup)))}`;
  screen.say(summary);
  const wish = await screen.choose(game.title, [
    { value: 'start', label: 'Play' },
    { value: 'change', label: 'Change the set-up' },
  ]);
  const { setup } = wish === 'change' ? await changeSetup(screen, game, form) : form;
  await playNew(session, newRecord(game, setup));
}
