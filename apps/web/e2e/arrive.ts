import type { Page } from '@playwright/test';
import { settle } from './app.ts';

/** A button's name, an answer to type in the game, or a field's label and what to type in it. */
export type Step = string | [answer: string] | [label: string, text: string];

/** An address, the steps that lead from it to a screen, and text that shows that it has arrived. */
export type Way = [address: string, steps: Step[], text: string];

/** Runs in the page, as a keyboard would work it. One call is far quicker than one for each step. */
async function followWay([address, steps, text]: Way) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const shown = (selector: string) =>
    [...document.querySelectorAll<HTMLElement>(selector)].filter((each) => each.checkVisibility());
  const button = (name: string) =>
    shown('button').find((each) => (each.ariaLabel ?? each.textContent) === name);

  async function until<Found>(what: string, find: () => Found | undefined | false): Promise<Found> {
    for (const giveUpAt = Date.now() + 10_000; Date.now() < giveUpAt; await nextFrame()) {
      const found = find();
      if (found) return found;
    }
    throw new Error(`"${what}" did not appear at ${address}`);
  }

  async function press(name: string) {
    const isUnderMore = () =>
      [...document.querySelectorAll('.menu:not([open]) button')].some(
        (each) => (each.ariaLabel ?? each.textContent) === name,
      );
    await until(name, () => button(name) ?? isUnderMore());
    if (!button(name)) await press('More');
    const target = await until(name, () => button(name));
    target.focus();
    target.click();
  }

  async function type(label: string | undefined, answer: string) {
    const findField = () =>
      (shown(label ? 'input' : '.typed-answer input') as HTMLInputElement[]).find(
        ({ labels }) => !label || labels?.[0]?.textContent === label,
      );
    if (!label) await until('More', () => button('More'));
    if (!label && !findField()) await press('Type a move');
    const field = await until(label ?? 'The typed field', findField);
    field.focus();
    field.select();
    document.execCommand('insertText', false, answer);
    await Promise.resolve();
    field.form?.requestSubmit();
  }

  const oldPage = document.querySelector('main');
  // A new entry, even for the address that is showing. It also closes any dialog.
  history.pushState(null, '', address);
  dispatchEvent(new PopStateEvent('popstate'));
  // A page takes the focus just after it is drawn, and would take it from a step that came sooner.
  await until('The page', () => !oldPage?.isConnected && document.activeElement !== document.body);
  for (const step of steps) {
    if (typeof step === 'string') await press(step);
    else await (step.length === 1 ? type(undefined, step[0]) : type(...step));
  }
  await until(text, () => document.body.innerText.includes(text));
}

/** One of the app's pages must be showing already. */
export async function arrive(page: Page, ...way: Way) {
  await page.evaluate(followWay, way);
  await settle(page);
}
