// @vitest-environment happy-dom
import {
  CHOICE_LABELS,
  NIM_QUESTIONS,
  createNarrator,
  dateName,
  describeTurn,
  explainDaysRefusal,
  makeLink,
  scoreLine,
  type DaysRecord,
  type Fact,
  type GameEvent,
  type GameRecord,
  type NimRecord,
  type View,
} from '@last-move/engine';
import { nimScenarios, typedDaysScenarios } from '@last-move/engine/testing';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { App } from '../src/app/App.tsx';
import { navigate } from '../src/app/router.ts';
import { savedGames } from '../src/app/shelf.ts';
import { PAUSE_MS } from '../src/game/sitting.ts';

/** The questions that are answered with buttons, and the buttons that each offers. */
const BUTTONS = new Map<string | null, string[]>([
  ['first', ['Human', 'Computer', 'Cancel']],
  ['level', ['Simple', 'No Chance', 'Cancel']],
  ['again', ['Yes', 'No', 'Review']],
]);

const COACH: Record<string, string> = { UNDO: 'Undo', HINT: 'Hint', PEEK: 'Map' };

const textsOf = (selector: string) =>
  [...document.querySelectorAll(selector)].map((element) => element.textContent);
const click = (name: string) => fireEvent.click(screen.getByText(name, { selector: 'button' }));

/** Lets the frames be painted that follow a change. */
const paint = () => act(() => vi.advanceTimersByTimeAsync(100));

async function settle() {
  await act(() => vi.advanceTimersByTimeAsync(PAUSE_MS));
  await paint();
}

function open(record: GameRecord) {
  navigate(`#${makeLink(record)}`);
  render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}

function perform(event: GameEvent, question: string | null) {
  if (event.type === 'UNDO' && question === 'skulls') return click('Cancel');
  if (event.type !== 'ANSWER') return click(COACH[event.type]);
  if (BUTTONS.has(question)) return click(CHOICE_LABELS[event.text as keyof typeof CHOICE_LABELS]);
  const input = screen.getByLabelText(/Type a date|Or type|^Skulls/);
  fireEvent.change(input, { target: { value: event.text } });
  return fireEvent.submit(input.closest('form') as HTMLFormElement);
}

function expectedWords(fact: Fact, narrate: ReturnType<typeof createNarrator>) {
  if (fact.type === 'hinted') return `Hint ${fact.step} of 3`;
  if (fact.type === 'undone') return 'Back to';
  if (fact.record.game === 'nim') {
    const nim = fact as Fact<NimRecord>;
    if (nim.type === 'asked') return NIM_QUESTIONS[nim.question];
    return nim.type === 'scored' ? scoreLine(nim.score) : narrate(nim);
  }
  const days = fact as Fact<DaysRecord>;
  if (days.type === 'refused') return explainDaysRefusal(days.refusal);
  if (days.type === 'moved') return describeTurn(days.record, days.turn);
  return days.type === 'won' ? ' won!' : [];
}

function expectBoard({ position, legalMoves }: View) {
  if ('skulls' in position) {
    expect(textsOf('.skull-place:not(.tossed)')).toHaveLength(position.skulls);
  } else {
    expect(document.querySelector('.current')?.getAttribute('aria-label')).toContain(
      dateName(position),
    );
    expect(textsOf('.reachable')).toHaveLength(legalMoves.length);
  }
}

beforeEach(() => {
  vi.useFakeTimers();
  localStorage.clear();
});
afterEach(cleanup);

const scenarios = [...typedDaysScenarios, ...nimScenarios].filter(
  // A page has no input that could end.
  ({ steps }) => !steps.some(({ event }) => event.type === 'END_OF_INPUT'),
);

test.each(scenarios)('$name', async ({ input, opening, steps }) => {
  const narrate = createNarrator(input.record.seed);
  async function expectShown({ facts, view }: { facts: Fact[]; view: View }) {
    await paint();
    const beforeThePause = document.body.textContent;
    await settle();
    for (const words of facts.flatMap((fact) => expectedWords(fact, narrate))) {
      expect(beforeThePause + document.body.textContent).toContain(words);
    }
    expectBoard(view);
  }

  open(input.record);
  await expectShown(opening);
  for (const step of steps) {
    if (BUTTONS.has(step.question) && step.view.refusal) {
      // Buttons cannot give a bad answer: these are offered, and nothing else.
      expect(textsOf('.controls :is(button, input)')).toEqual(BUTTONS.get(step.question));
      continue;
    }
    perform(step.event, step.question);
    await expectShown(step);
  }
  expect(savedGames().map(({ record }) => record)).toContainEqual(steps.at(-1)?.view.record);
});

test('under StrictMode, a reload in his pause leaves him with exactly one move', async () => {
  const { record } = nimScenarios[0].input;
  open({ ...record, setup: { ...record.setup, skulls: 12, first: 'human', level: 'no-chance' } });
  perform({ type: 'ANSWER', text: '1' }, 'toss');
  await paint();
  expect(textsOf('.count')).toEqual(['11 skulls']);

  cleanup();
  open(savedGames()[0].record);
  await settle();
  expect(textsOf('.count')).toEqual(['9 skulls']);
  expect(savedGames()).toMatchObject([{ record: { moves: ['take 1', 'take 2'] } }]);
});
