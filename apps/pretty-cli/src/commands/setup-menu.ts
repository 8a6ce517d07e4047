import { describeSetup, newRecord, replay, type Game } from '@last-move/engine';
import { formFieldsOf, formOf, latestSetup, type Form, type FormField } from '@last-move/play';
import type { Screen } from '../screen/screen.ts';
import type { Session } from '../session.ts';
import { playNew } from './play.ts';

/** Asks until the answer is good. A blank one keeps the value, but for a name, which it clears. */
async function askField(screen: Screen, field: FormField, form: Form): Promise<Form> {
  const question = `${field.label}?`;
  const blank = field.expects ? field.text : '';
  for (;;) {
    const text = await (field.choices
      ? screen.choose(question, field.choices)
      : screen.ask(
          question,
          [field.expects ?? [], `blank for ${blank || 'none'}`].flat().join('; '),
        ));
    const verdict = field.change(form, text.trim() || blank);
    if (verdict.kind === 'accepted') return verdict.value;
    screen.say(verdict.message, 'refusal');
  }
}

/** Shows the whole set-up, for the player to change any of it in any order. */
async function changeSetup(screen: Screen, game: Game, initial: Form): Promise<Form> {
  for (let form = initial; ;) {
    const fields = formFieldsOf(game, form);
    const chosen = await screen.choose('Change what?', [
      { value: 'play', label: 'Play' },
      ...fields.map(({ name, label, choices, text }) => ({
        value: name,
        label: `${label}: ${choices?.find(({ value }) => value === text)?.label ?? (text || 'none')}`,
      })),
    ]);
    const field = fields.find(({ name }) => name === chosen);
    const refusal = game.checkSetup?.(form.setup);
    if (field) form = await askField(screen, field, form);
    else if (refusal) screen.say(refusal.message, 'refusal');
    else return form;
  }
}

export async function setUpAndPlay(session: Session, game: Game): Promise<void> {
  const { screen, saves } = session;
  const form = formOf(game, latestSetup(saves, game));
  const summary = `${game.words.summary(form.setup)}\n${describeSetup(replay(game, newRecord(game, form.setup)))}`;
  screen.say(summary);
  const wish = await screen.choose(game.title, [
    { value: 'start', label: 'Play' },
    { value: 'change', label: 'Change the set-up' },
  ]);
  const { setup } = wish === 'change' ? await changeSetup(screen, game, form) : form;
  await playNew(session, newRecord(game, setup));
}
