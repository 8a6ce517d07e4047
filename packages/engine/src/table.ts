import { createActor, type Actor, type ActorOptions } from 'xstate';
import { questionOf } from './chart/questions.ts';
import type { GameChart } from './chart/standard-chart.ts';
import type { Fact, GameEvent, Question, Score } from './chart/vocabulary.ts';
import type { Game } from './game.ts';
import type { Inspect } from './inspect/trace.ts';
import { createKeeper } from './records/keeper.ts';
import type { OpenedGame, Saves } from './records/saves.ts';
import { runningScore } from './records/scores.ts';
import type { Match } from './rules/match.ts';
import { sameData } from './rules/setup.ts';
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
  /** What the game is saved under, once it is the player's own. */
  key(): string | undefined;
  question(): Question | undefined;
  score(): Score;
  can(event: GameEvent): boolean;
  send(event: GameEvent): News;
  /** Brings the score up to date with games that were finished elsewhere. */
  recount(): void;
}

interface Setting {
  saves: Saves;
  /** The name under which a rematch against the computer is played. */
  ownName: string;
  inspect?: Inspect;
}

export function openTable(
  game: Game,
  opened: OpenedGame,
  { saves, ownName, inspect }: Setting,
): Table {
  const { record } = opened.match;
  const keeper = createKeeper(saves, opened);
  const comment = createCommentator(game, record);
  const untold: Fact[] = [];
  const savedScore = (): Score => runningScore(saves.list(), keeper.current().match);

  function start(options: ActorOptions<GameChart>): Actor<GameChart> {
    const started = createActor(game.chart as GameChart, { ...options, inspect });
    started.on('*', (fact) => {
      keeper.hear(fact);
      untold.push(fact);
    });
    return started.start();
  }

  let actor = start({ input: { record, score: savedScore(), ownName, strict: false } });
  // A finished chart hears nothing, so a player who thinks again gets a new one from where it last rested.
  let resting = actor.getSnapshot();

  function dispatch(event: GameEvent): void {
    if (actor.getSnapshot().status === 'done') actor = start({ snapshot: resting });
    actor.send(event);
    if (actor.getSnapshot().status !== 'done') resting = actor.getSnapshot();
  }

  function recount(): void {
    const score = savedScore();
    if (!sameData(score, resting.context.score)) dispatch({ type: 'RECOUNT', score });
  }

  function news(): News {
    const { score } = resting.context;
    const facts = untold.splice(0).map((fact) => (fact.type === 'won' ? { ...fact, score } : fact));
    return { facts, lines: facts.flatMap((fact) => comment(fact).map((text) => ({ text, fact }))) };
  }

  return {
    opening: news(),
    match: () => keeper.current().match,
    key: () => keeper.current().key,
    question: () => questionOf(game, actor.getSnapshot()),
    score: () => resting.context.score,
    can: (event) => resting.can(event),
    recount,
    send(event) {
      const { score } = resting.context;
      dispatch(event);
      // The same result may have been counted in another tab, and a rematch may be under another name.
      if (resting.context.score !== score || untold.some(({ type }) => type === 'started'))
        recount();
      return news();
    },
  };
}
