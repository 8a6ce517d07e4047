import { createActor, type AnyStateMachine } from 'xstate';
import type { Fact, GameActor, GameEvent, QuestionOf } from '../chart/conversation.ts';
import { createTracer } from '../chart/trace.ts';
import { viewOf, type View } from '../chart/view.ts';
import { winnerOf, type GameRecord } from '../record.ts';
import { answer, routesFrom, type Route, type Snapshot } from './explore.ts';
import type { Mistake } from './samples.ts';

/** What a front end must tell, and what it must then show. */
export interface Outcome<R extends GameRecord> {
  facts: Fact<R>[];
  view: View<R>;
}

export interface Step<R extends GameRecord> extends Outcome<R> {
  /** The question that stands when the event is sent. */
  question: QuestionOf<R> | null;
  event: GameEvent;
}

/** One sitting, played to its end. */
export interface Scenario<Input extends { record: GameRecord }> {
  name: string;
  input: Input;
  /** It undoes, hints or peeks, which the strict games cannot. */
  needsCoach: boolean;
  opening: Outcome<Input['record']>;
  steps: Step<Input['record']>[];
}

interface Plan<Input> {
  title: string;
  chart: AnyStateMachine;
  input: Input;
  answers: Record<string, string[]>;
  mistakes: Mistake[];
}

const COACH_EVENTS: GameEvent[] = [{ type: 'UNDO' }, { type: 'HINT' }, { type: 'PEEK' }];
const OTHER_EVENTS: GameEvent[] = [...COACH_EVENTS, { type: 'END_OF_INPUT' }];

function run<Input extends { record: GameRecord }>(
  { chart, input }: Plan<Input>,
  events: GameEvent[],
): Pick<Scenario<Input>, 'opening' | 'steps'> & { edges: string[]; end: Snapshot } {
  const edges: string[] = [];
  const facts: Fact<Input['record']>[] = [];
  const actor: GameActor<Input['record']> = createActor(chart, {
    input,
    inspect: createTracer(({ microsteps }) =>
      edges.push(...microsteps.flatMap(({ edge }) => edge ?? [])),
    ),
  });
  const outcome = (): Outcome<Input['record']> => ({
    facts: facts.splice(0),
    view: viewOf(actor.getSnapshot()),
  });

  actor.on('*', (fact) => facts.push(fact));
  actor.start();
  const opening = outcome();
  const steps = events.map((event) => {
    const { question } = actor.getSnapshot().context;
    actor.send(event);
    return { question, event, ...outcome() };
  });
  return { opening, steps, edges, end: actor.getSnapshot() };
}

function isPlaceFor({ question, at }: Mistake, { context }: Route): boolean {
  const isThere = at === undefined || JSON.stringify(at) === JSON.stringify(context.position);
  return context.question === question && isThere;
}

/** A win for each seat, a loop for each mistake, and then any transition that those have missed. */
export function generateScenarios<Input extends { record: GameRecord }>(
  plan: Plan<Input>,
): Scenario<Input>[] {
  const { title, chart, input, answers, mistakes } = plan;
  const routesAfter = (events: GameEvent[]): Route[] =>
    routesFrom(run(plan, events).end, chart, answers);
  const routes = routesAfter([]);
  const scenarios: Scenario<Input>[] = [];
  const covered = new Set<string>();

  function add(name: string, events: GameEvent[]): void {
    const ending = routesAfter(events).find(({ context }) => context.question === null);
    if (!ending) throw new Error(`"${name}" cannot be played to the end.`);
    const { opening, steps, edges } = run(plan, [...events, ...ending.events]);
    for (const edge of edges) covered.add(edge);
    const needsCoach = events.some((event) => COACH_EVENTS.includes(event));
    scenarios.push({ name: `${title}: ${name}`, input, needsCoach, opening, steps });
  }

  for (const seat of [1, 2]) {
    const win = routes.find(({ context }) => winnerOf(context.record) === seat);
    if (win) add(`seat ${seat} wins`, win.events);
  }

  for (const mistake of mistakes) {
    const name = `"${mistake.text}" twice for ${mistake.question} (${mistake.reason})`;
    const route = routes.find((candidate) => isPlaceFor(mistake, candidate));
    if (!route) throw new Error(`No route leads to ${name}.`);
    add(name, [...route.events, answer(mistake.text), answer(mistake.text)]);
  }

  for (const { events, context } of routes.filter(({ isFinal }) => !isFinal)) {
    for (const event of [...(answers[context.question ?? ''] ?? []).map(answer), ...OTHER_EVENTS]) {
      const missed = run(plan, [...events, event]).edges.find((edge) => !covered.has(edge));
      if (missed) add(missed, [...events, event]);
    }
  }
  return scenarios;
}
