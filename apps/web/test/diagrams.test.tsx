import { readFileSync } from 'node:fs';
import { GAMES, gameNamed, newRecord, type Game } from '@last-move/engine';
import { recordingTo } from '@last-move/engine/inspect';
import { wythoff } from '@last-move/engine/testing';
import { createRecorder, triggerOf } from '@last-move/inspector';
import { SCENARIOS, SEED } from '@last-move/scenarios';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { SimulatedClock, createActor } from 'xstate';
import { drawOverview } from '../../../packages/inspector/src/layout/overview.ts';
import { Diagram } from '../../../packages/inspector/src/view/Diagram.tsx';
import { momentsOf, soFar, wayThrough } from '../../../packages/inspector/src/view/moments.ts';
import { coveredText, crossings } from '../../../packages/inspector/test/geometry.ts';
import { layOutGames } from '../src/live/lay-out-games.ts';

const styles = readFileSync(
  new URL('../../../packages/inspector/src/view/diagram.css', import.meta.url),
  'utf8',
);

/** Plays as a board does, and gives each moment with its way through the overview. */
function watch(game: Game, setup: object, deeds: { type: string }[], input = {}) {
  const [recorder, clock] = [createRecorder(), new SimulatedClock()];
  const record = newRecord(game, setup, SEED);
  const actor = createActor(game.chart, {
    input: { record, strict: false, ...input },
    inspect: recordingTo(recorder)(game),
    clock,
  }).start();
  for (const deed of deeds) {
    if (deed.type === 'WAIT') clock.increment(1000);
    else actor.send(deed);
  }
  const {
    actors: [watched],
    steps,
  } = recorder.get();
  const { overview, outline } = watched.chart;
  const moments = momentsOf(watched, steps).map((moment) => ({
    moment,
    ...wayThrough(overview, moment),
  }));
  return { overview, outline, moments };
}

const answers = (...texts: string[]) => texts.map((text) => ({ type: 'ANSWER', text }));

const { overview, outline } = watch(GAMES[0], {}, []);
const pictures = [
  ...Object.entries(await layOutGames()).map(([id, drawing]) => ({
    file: `${id}-chart.svg`,
    drawing,
  })),
  { file: 'overview.svg', drawing: drawOverview(overview, outline) },
];

describe.each(pictures)('$file', ({ file, drawing }) => {
  const { width, height } = drawing;

  test('in the docs is up to date (`pnpm diagrams` renews it)', async () => {
    const svg = renderToStaticMarkup(
      <svg xmlns="http://www.w3.org/2000/svg" viewBox={`0 0 ${width} ${height}`} width={width}>
        <style>{styles}</style>
        <rect width={width} height={height} rx="12" fill="#fffbf2" />
        <Diagram drawing={drawing} way={{ edges: [], states: [], active: [] }} eventId={0} />
      </svg>,
    );
    await expect(`${svg.replaceAll('<g ', '\n<g ')}\n`).toMatchFileSnapshot(
      `../../../docs/images/${file}`,
    );
  });

  test('covers no text', () => expect(coveredText(drawing)).toEqual([]));
});

test('no arrows of the overview cross', () => {
  expect(crossings(drawOverview(overview, outline))).toEqual([]);
});

const PLAYS = GAMES.map(
  ({ name }) =>
    [
      name,
      SCENARIOS.filter(({ game }) => game === name).map(({ setup, steps, input }) =>
        watch(
          gameNamed(name),
          setup,
          steps.map(({ deed }) => deed),
          input,
        ),
      ),
    ] as const,
);

test.each(PLAYS)(
  'each arrow of the overview of %s is taken, by the trigger on its label',
  (_, plays) => {
    const moments = plays.flatMap((play) => play.moments);
    for (const { from, to, label } of plays[0].overview.arrows) {
      const triggers = label.join(' ').match(/\[\w+\]|after \w+|[A-Z]{2,}|always|onDone/g);
      const takings = moments
        .filter(({ edges }) => edges.includes(`${from} → ${to}`))
        .map(({ moment }) =>
          soFar(moment).some(({ taken }) =>
            taken.some((edge) => triggers.some((each) => triggerOf(edge).includes(each))),
          ),
        );
      // A label that ends in dots names only the commonest of its triggers.
      const isTrue = label[0].endsWith('…')
        ? takings.includes(true)
        : takings.length > 0 && !takings.includes(false);
      expect({ from, to, isTrue }).toEqual({ from, to, isTrue: true });
    }
  },
);

test('a game with one question a turn has no arrow to a further one', () => {
  expect(
    watch(wythoff, {}, []).overview.arrows.filter(({ to }) => to === 'prompting'),
  ).toMatchObject([{ from: 'nextTurn' }]);
});

test.each([
  [
    'a win',
    ['2'],
    'awaitingMove validating nextTurn won prompting awaitingMove',
    'won awaitingMove',
  ],
  [
    'a bad answer after a win',
    ['2', '?'],
    'awaitingMove validating awaitingMove',
    'won awaitingMove',
  ],
  [
    'a rematch',
    ['2', 'yes'],
    'awaitingMove validating nextTurn nextTurn prompting awaitingMove',
    'awaitingMove',
  ],
])('the overview follows %s', (_, texts, way, lit) => {
  const { states, active } = watch(gameNamed('nim'), {}, answers(...texts)).moments.at(-1);
  expect([states.join(' '), active.join(' ')]).toEqual([way, lit]);
});

test('a bad answer to the rematch question lights validating', () => {
  const { moments } = watch(gameNamed('nim'), {}, answers('2', '?'));
  expect(moments.at(-2).active).toEqual(['won', 'validating']);
});

test("Nim's story is a moment like any other", () => {
  const { moments } = watch(gameNamed('nim'), {}, [], { waitsForStory: true });
  expect(moments).toMatchObject([{ moment: { leaves: ['story'] }, active: [] }]);
});
