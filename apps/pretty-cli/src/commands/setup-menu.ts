import { describeSetup, newRecord, replay, type BaseSetup, type Game } from '@last-move/engine';
import { formFieldsOf, formOf, latestSetup, type Form, type FormField } from '@last-move/play';
import { pick, unlessBack, withWayBack } from '../screen/menus.ts';
import type { MenuChoice, Screen } from '../screen/screen.ts';
import type { Session } from '../session.ts';
import { playNew } from './play.ts';

/** Asks until the answer is good. A blank one keeps the value, but for a name, which it clears. */
async function askField(screen: Screen, field: FormField, form: Form): Promise<Form> {
  const question = `${field.label}?`;
  const blank = field.expects ? field.text : '';
  for (;;) {
    const text = await (field.choices
      ? screen.choose(
          question,
          field.choices.map((choice) => ({ ...choice, isSuggested: choice.value === field.text })),
        )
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
    if (field) form = (await unlessBack(askField(screen, field, form))) ?? form;
    else if (refusal) screen.say(refusal.message, 'refusal');
    else return form;
  }
}

type Opening = MenuChoice & { setup?: BaseSetup };

/** The last set-up with each kind of opponent. */
function openingsOf(game: Game, last: BaseSetup): Opening[] {
  const alone: BaseSetup = {
    ...last,
    opponent: 'computer',
    names: last.names.slice(0, 1).filter(Boolean),
  };
  const forTwo: BaseSetup = { ...last, opponent: 'human' };
  const describe = (setup: BaseSetup): string =>
    describeSetup(replay(game, newRecord(game, setup)));
  return [
    { value: 'computer', label: 'Against the computer', hint: describe(alone), setup: alone },
    { value: 'two', label: 'Two players', hint: describe(forTwo), setup: forTwo },
  ];
}

export async function setUpAndPlay(session: Session, game: Game): Promise<void> {
  const { screen, saves } = session;
  const form = formOf(game, latestSetup(saves, game));
  const choices: Opening[] = [
    ...openingsOf(game, form.setup),
    { value: 'change', label: 'Change the set-up' },
  ];
  screen.say(game.words.summary(form.setup));
  const setup = await withWayBack(
    () => pick(screen, game.title, choices),
    async (chosen) => chosen.setup ?? (await changeSetup(screen, game, form)).setup,
  );
  await playNew(session, newRecord(game, setup));
}
