import { readFileSync } from 'node:fs';
import { GAMES, OWN_GAME, createGameActor, newRecord, replay } from '@last-move/engine';
import { createTracer, stateIdOf } from '@last-move/engine/inspect';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { OVERVIEW_STATES, inOverview } from '../src/live/overview.ts';
import { Diagram } from '../src/live/Diagram.tsx';
import type { Box } from '../src/live/drawing.ts';
import { layOutCharts } from '../src/live/layout.ts';

const styles = readFileSync(new URL('../src/live/diagram.css', import.meta.url), 'utf8');

const overlap = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

const drawings = await layOutCharts();

const pictures = [
  ...drawings
    .filter(({ id }) => id !== OWN_GAME)
    .map((drawing) => ({ file: `${drawing.id}-chart.svg`, drawing })),
  { file: 'overview.svg', drawing: drawings[0].overview },
];

describe.each(pictures)('$file', ({ file, drawing }) => {
  const { width, height, states, arrows } = drawing;

  test('in the docs is up to date (`pnpm diagrams` renews it)', async () => {
    const svg = renderToStaticMarkup(
      <svg xmlns="http://www.w3.org/2000/svg" viewBox={`0 0 ${width} ${height}`} width={width}>
        <style>{styles}</style>
        <rect width={width} height={height} rx="12" fill="#fffbf2" />
        <Diagram drawing={drawing} highlight={{ edges: [], states: [] }} />
      </svg>,
    );
    await expect(`${svg.replaceAll('<g ', '\n<g ')}\n`).toMatchFileSnapshot(
      `../../../docs/images/${file}`,
    );
  });

  test('lets no label or state cover another', () => {
    const boxes = [
      ...states.filter(({ isParent }) => !isParent),
      ...arrows.flatMap(({ label }) => label ?? []),
    ];
    expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
  });
});

describe.each(drawings)('the drawing of $id', ({ states, arrows, edges, overview }) => {
  test('runs each arrow from its source to its target', () => {
    const touches = (stateId: string, point = { x: NaN, y: NaN }) => {
      const dot = { x: point.x - 2, y: point.y - 2, width: 4, height: 4 };
      return states.some((state) => state.id === stateId && overlap(state, dot));
    };
    const astray = edges.filter(({ id: edgeId, source, target, isInternal }) => {
      const { points = [] } =
        arrows.find((arrow) => arrow.lines.some(({ edge }) => edge === edgeId)) ?? {};
      return !isInternal && !(touches(source, points[0]) && touches(target, points.at(-1)));
    });
    expect(astray).toEqual([]);
  });

  test('has an overview, with the triggers of the real chart', () => {
    const labels = overview.arrows.map(({ lines }) => [
      lines[0].edge,
      lines.map(({ text }) => text).join(' '),
    ]);
    expect(Object.fromEntries(labels)).toEqual({
      'prompting awaitingMove': '',
      'awaitingMove validating': 'ANSWER',
      'validating awaitingMove': '[isRefused]',
      'validating prompting': '[else] accepted',
      'validating won': '[isOver]',
      'awaitingMove prompting': 'MOVE etc.',
      'awaitingMove won': 'MOVE [isOver]',
      'awaitingMove computerThinking': 'MOVE etc.',
      'validating computerThinking': '[computerPauses]',
      'computerThinking prompting': 'after pause',
      'computerThinking won': 'after pause [isOver]',
    });
  });
});

test.each([
  [
    'a win',
    'playing.date.awaitingMove nextTurn won.again.prompting won.again.awaitingMove',
    'awaitingMove won',
  ],
  [
    'a pause',
    'playing.date.awaitingMove nextTurn computerThinking',
    'awaitingMove computerThinking',
  ],
  [
    'a rematch',
    'won.again.awaitingMove won.again.validating nextTurn playing.date.prompting playing.date.awaitingMove',
    'won prompting awaitingMove',
  ],
  [
    'a bad answer after a win',
    'won.again.awaitingMove won.again.validating won.again.awaitingMove',
    'awaitingMove validating awaitingMove',
  ],
])('the overview follows %s', (_, way, shown) => {
  expect(inOverview(way.split(' ')).states.join(' ')).toBe(shown);
});

test.each(GAMES)(
  'at every step of $name, the overview marks only a state that it is in',
  (game) => {
    const ways: string[][] = [];
    const tracer = createTracer(({ microsteps }) => {
      const way = ways.at(-1)?.slice(-1) ?? [];
      for (const { value } of microsteps) {
        way.push(stateIdOf(value));
        ways.push([...way]);
      }
    });
    const record = newRecord(game, { opponent: 'computer' }, 1);
    const actor = createGameActor(game, { record, strict: false }, tracer).start();
    const movesLeft = () => replay(game, actor.getSnapshot().context.record).legalMoves;
    for (const text of ['?', '2']) actor.send({ type: 'ANSWER', text });
    while (movesLeft().length > 0) actor.send({ type: 'MOVE', move: movesLeft()[0] });
    for (const text of ['?', 'no']) actor.send({ type: 'ANSWER', text });

    const steps = ways.map((way) => ({ path: way.at(-1)?.split('.') ?? [], ...inOverview(way) }));
    expect(steps.map(({ path }) => path.join('.'))).toEqual(
      expect.arrayContaining(['playing.decided', 'computerMoving', 'finished']),
    );
    for (const { path, current } of steps)
      expect(current).toBeOneOf(
        path.some((name) => OVERVIEW_STATES.includes(name)) ? path : [undefined],
      );
  },
);
