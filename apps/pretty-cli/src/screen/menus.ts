import { GoingBack, type MenuChoice, type Screen } from './screen.ts';

const BACK = { value: 'back', label: 'Back' };

/** A menu that ends with Back, which does the same as Escape. */
export async function pick<const Item extends MenuChoice>(
  screen: Screen,
  question: string,
  items: readonly Item[],
): Promise<Item> {
  const chosen = await screen.choose(question, [...items, BACK]);
  const item = items.find(({ value }) => value === chosen);
  if (!item) throw new GoingBack();
  return item;
}

/** Resolves to nothing if the player goes back from this screen. */
export async function unlessBack<Result>(shown: Promise<Result>): Promise<Result | undefined> {
  try {
    return await shown;
  } catch (error) {
    if (error instanceof GoingBack) return undefined;
    throw error;
  }
}

/** Asks, and follows the answer. If the player comes back from where it led, asks again. */
export async function withWayBack<Answer, Result>(
  ask: () => Promise<Answer>,
  follow: (answer: Answer) => Promise<Result> | Result,
): Promise<Result> {
  for (;;) {
    const answer = await ask();
    try {
      return await follow(answer);
    } catch (error) {
      if (!(error instanceof GoingBack)) throw error;
    }
  }
}
