import {
  createCommentator,
  createGameActor,
  hasResult,
  runningScore,
  sameData,
  type Fact,
  type GameActor,
  type GameEvent,
  type Inspect,
  type Match,
} from '@last-move/engine';
import { createAtom, type ReadonlyAtom } from '@xstate/store';
import { autosave, isRematch } from './autosave.ts';
import { asNowSaved } from './following.ts';
import { areIdentical } from './saves/merge.ts';
import type { OpenedGame, Saves } from './saves/saves.ts';
import { NO_NEWS, replacesNews, takes, viewOf, type PlayView } from './view.ts';

export const PAUSE_MS = 900;

export interface PlayOptions {
  /** Without this, nothing is saved. */
  saves?: Saves;
  /** The player's name for a rematch against the computer. */
  ownName?: string;
  /** A board waits for a story to be read, and for the computer to think. A transcript never waits. */
  isOnBoard: boolean;
  isPuzzle?: boolean;
  /** Words the facts, in place of the usual commentary. */
  comment?: (fact: Fact) => string[];
  inspect?: Inspect;
}

export interface RunningGame {
  /** The game's own chart. It is the only actor. */
  actor: GameActor;
  view: ReadonlyAtom<PlayView>;
  /** Ignores an event that the chart does not take now. */
  send: (event: GameEvent) => void;
  /** Takes in what other tabs have saved. If the moves now differ, returns the game to start instead. */
  catchUp: () => OpenedGame | undefined;
  /** Saves this game beside the saved copy that it conflicts with. */
  keepBoth: () => void;
}

const matchesIn = (games: OpenedGame[]): Match[] => games.map(({ match }) => match);

/** Starts a game's chart. Saving and commentary only listen to its facts. */
export function startGame(opened: OpenedGame, options: PlayOptions): RunningGame {
  const { saves, ownName, isOnBoard, isPuzzle, inspect } = options;
  const { game, record } = opened.match;
  const earlier = saves?.list() ?? [];
  const knowsStory =
    isPuzzle || earlier.some(({ match }) => match.game.name === game.name && hasResult(match));
  const comment =
    options.comment ?? createCommentator(game, record, { tellsStory: !isOnBoard || !knowsStory });
  const input = {
    record,
    ownName,
    isPuzzle,
    strict: false,
    score: runningScore(matchesIn(earlier), opened.match),
    pause: isOnBoard ? PAUSE_MS : 0,
    waitsForStory: isOnBoard && !knowsStory,
  };
  const actor = createGameActor(game, input, inspect);

  let current = opened;
  let news = NO_NEWS;
  const view = createAtom(viewOf(actor.getSnapshot(), current, news));
  const publish = (): void => view.set(viewOf(actor.getSnapshot(), current, news));

  function send(event: GameEvent): void {
    if (!takes(actor.getSnapshot(), event)) return;
    if (replacesNews(event, view.get())) news = NO_NEWS;
    actor.send(event);
  }

  function recount(): void {
    const score = runningScore(matchesIn(saves?.list() ?? []), current.match);
    if (saves && !sameData(score, actor.getSnapshot().context.score))
      send({ type: 'RECOUNT', score });
  }

  function catchUp(): OpenedGame | undefined {
    const saved = saves ? asNowSaved(saves, current, earlier) : current;
    const hasSameMoves = areIdentical(saved.match, current.match);
    if (hasSameMoves) current = saved.key === current.key ? { ...current, ...saved } : saved;
    recount();
    publish();
    return hasSameMoves ? undefined : saved;
  }

  function keepBoth(): void {
    if (current.hasConflict) current = { match: current.match, key: saves?.save(current.match) };
    recount();
    publish();
  }

  actor.on('*', (fact) => {
    current = autosave(saves, current, fact);
    const lines = comment(fact).map((text) => ({ text, fact }));
    news = { facts: [...news.facts, fact], lines: [...news.lines, ...lines] };
    // A win may have been counted in another tab already, and a rematch may be under another name.
    if (fact.type === 'won' || isRematch(fact)) recount();
  });
  actor.subscribe(publish);
  actor.start();
  return { actor, view, send, catchUp, keepBoth };
}
