import { CHOICE_LABELS, LEVELS, OPTIONS_ANSWER, SIDES } from '@last-move/engine';
import { UsageError, seedFrom } from '@last-move/terminal';
import { playNew } from '../play/play.ts';
import type { Choice, Screen } from '../screen/screen.ts';
import type { Session } from '../session.ts';
import { daysFrom, nameFrom, nimFrom, startFrom, type DaysFlags } from '../setup-flags.ts';

// The menu's answers are read as the flags are, so the two cannot come to differ.

function labelled(values: readonly (keyof typeof CHOICE_LABELS)[]): Choice[] {
  return values.map((value) => ({ value, label: CHOICE_LABELS[value] }));
}

/** Asks until `check` stops throwing. A blank answer leaves the default. */
async function askOptional(
  screen: Screen,
  question: string,
  fallback: string,
  check: (text: string) => unknown,
): Promise<string | undefined> {
  for (;;) {
    const text = (await screen.ask(question, `blank for ${fallback}`)).trim();
    try {
      if (text) check(text);
      return text || undefined;
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      screen.say(error.message, 'refusal');
    }
  }
}

const askName = (screen: Screen, whose: string): Promise<string | undefined> =>
  askOptional(screen, `${whose} name?`, 'none', nameFrom);

const askSeed = (screen: Screen): Promise<string | undefined> =>
  askOptional(screen, "Seed for the computer's luck?", 'a random one', seedFrom);

async function wantsChanges(screen: Screen, defaults: string): Promise<boolean> {
  const choice = await screen.choose(defaults, [
    { value: 'start', label: 'Start' },
    { value: 'change', label: 'Change the set-up' },
  ]);
  return choice === 'change';
}

async function askDays(screen: Screen): Promise<DaysFlags> {
  const start = await askOptional(screen, 'Start date?', '1 January', startFrom);
  if ((await screen.choose('Your opponent?', labelled(SIDES))) === 'human') {
    const names = [await askName(screen, "Player 1's"), await askName(screen, "Player 2's")];
    return { start, names: names.map((name) => name ?? '') };
  }
  return {
    start,
    level: await screen.choose('Its level?', labelled(LEVELS)),
    first: await screen.choose('Who goes first?', labelled(SIDES)),
    names: [(await askName(screen, 'Your')) ?? ''],
    seed: await askSeed(screen),
  };
}

export async function setUpDays(session: Session): Promise<void> {
  const { screen } = session;
  const isCustom = await wantsChanges(screen, 'Two humans, from 1 January');
  await playNew(session, daysFrom(isCustom ? await askDays(screen) : {}));
}

export async function setUpNim(session: Session): Promise<void> {
  const { screen } = session;
  if (!(await wantsChanges(screen, 'Five skulls, a Simple chieftain first'))) {
    return playNew(session, nimFrom({}));
  }
  const record = nimFrom({ name: await askName(screen, 'Your'), seed: await askSeed(screen) });
  // The chart's own options menu asks the rest.
  return playNew(session, record, OPTIONS_ANSWER);
}
