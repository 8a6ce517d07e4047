import { createActor, initialTransition, type Actor, type SnapshotFrom } from 'xstate';
import { matchIn } from './chart/conversation.ts';
import { questionOf } from './chart/questions.ts';
import type { GameChart } from './chart/standard-chart.ts';
import type { Fact, GameEvent, Input, Question, Score } from './chart/vocabulary.ts';
import type { Game } from './game.ts';
import type { Inspect } from './inspect/trace.ts';
import { autosave, type OpenedGame, type Store } from './records/autosave.ts';
import { scoreBefore } from './records/scores.ts';
import type { Match } from './rules/match.ts';
import { createCommentator, type Line } from './words/commentary.ts';

/** What one event led to. */
export interface News {
  facts: Fact[];
  lines: Line[];
}

/** A game being played in a friendly front end: its chart running, saved and told. */
export interface Table {
  opening: News;
  match(): Match;
  question(): Question | undefined;
  /** Of the games before this one. */
  score(): Score;
  can(event: GameEvent): boolean;
  send(event: GameEvent): News;
  savedId(): string | undefined;
}

export function openTable(game: Game, opened: OpenedGame, store: Store, inspect?: Inspect): Table {
  const chart = game.chart as GameChart;
  const { record } = opened.match;
  const keeper = autosave(store, opened);
  const comment = createCommentator(game, record);
  const untold: Fact[] = [];

  function start(input: Input): Actor<GameChart> {
    const started = createActor(chart, { input, inspect });
    started.on('*', (fact) => {
      keeper.hear(fact);
      untold.push(fact);
    });
    return started.start();
  }

  function news(): News {
    const facts = untold.splice(0);
    return { facts, lines: facts.flatMap((fact) => comment(fact).map((text) => ({ text, fact }))) };
  }

  let actor = start({ record, score: scoreBefore(store.list(), opened), strict: false });
  const now = (): SnapshotFrom<GameChart> => actor.getSnapshot();
  // A finished chart hears nothing, so a player who thinks again gets a new one where it left off.
  const isFinished = (): boolean => now().status === 'done';

  return {
    opening: news(),
    match: () => matchIn(game, now().context),
    question: () => questionOf(game, now()),
    score: () => now().context.score,
    savedId: keeper.savedId,
    can: (event) => (isFinished() ? initialTransition(chart, now().context)[0] : now()).can(event),
    send(event) {
      if (isFinished()) actor = start(now().context);
      untold.length = 0;
      actor.send(event);
      return news();
    },
  };
}
