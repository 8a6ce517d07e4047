import {
  createCommentator,
  createGameActor,
  hasResult,
  questionOf,
  runningScore,
  sameData,
  type Fact,
  type GameActor,
  type Inspect,
  type Match,
} from '@last-move/engine';
import { createAtom, type ReadonlyAtom } from '@xstate/store';
import { autosave, isRematch } from './autosave.ts';
import type { OpenedGame, Saves } from './saves/saves.ts';
import type { Line, PlayEvent, PlayView } from './view.ts';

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
  /** Ignores an event that is not possible now. */
  send: (event: PlayEvent) => void;
}

/** Starts a game's chart. Saving and commentary only listen to its facts. */
export function startGame(opened: OpenedGame, options: PlayOptions): RunningGame {
  const { saves, ownName, isOnBoard, isPuzzle, inspect } = options;
  const { game, record } = opened.match;
  let current = opened;
  let facts: Fact[] = [];
  let lines: Line[] = [];
  let showsMap = false;

  const savedMatches = (): Match[] => saves?.list().map(({ match }) => match) ?? [];
  const earlier = savedMatches();
  const knowsStory =
    isPuzzle || earlier.some((match) => match.game.name === game.name && hasResult(match));
  const comment =
    options.comment ?? createCommentator(game, record, { tellsStory: !isOnBoard || !knowsStory });
  const input = {
    record,
    ownName,
    isPuzzle,
    strict: false,
    score: runningScore(earlier, opened.match),
    pause: isOnBoard ? PAUSE_MS : 0,
    waitsForStory: isOnBoard && !knowsStory,
  };
  const actor = createGameActor(game, input, inspect);

  function recount(): void {
    const score = runningScore(savedMatches(), current.match);
    if (saves && !sameData(score, actor.getSnapshot().context.score))
      actor.send({ type: 'RECOUNT', score });
  }

  function can(event: PlayEvent): boolean {
    const snapshot = actor.getSnapshot();
    if (event.type === 'KEEP_BOTH') return current.hasConflict === true;
    if (event.type === 'HIDE_MAP') return showsMap;
    // Once its ending has been shown, a result stands.
    if (event.type === 'UNDO' && current.match.winner) return false;
    return snapshot.status === 'active' && (event.type === 'SAVES_CHANGED' || snapshot.can(event));
  }

  function viewNow(): PlayView {
    const snapshot = actor.getSnapshot();
    return {
      ...current,
      question: questionOf(game, snapshot),
      score: snapshot.context.score,
      isPausing: snapshot.hasTag('thinking'),
      showsMap,
      facts,
      lines,
      can,
    };
  }

  const view = createAtom(viewNow());

  function send(event: PlayEvent): void {
    if (!can(event)) return;
    switch (event.type) {
      case 'SAVES_CHANGED':
        return recount();
      case 'KEEP_BOTH':
        current = { match: current.match, key: saves?.save(current.match) };
        recount();
        return view.set(viewNow());
      case 'HIDE_MAP':
        showsMap = false;
        return view.set(viewNow());
      default:
        // A look at the map during the story or the pause must not wipe what is being read.
        if (event.type !== 'PEEK' || view.get().question) [facts, lines] = [[], []];
        actor.send(event);
    }
  }

  actor.on('*', (fact) => {
    current = autosave(saves, current, fact);
    facts = [...facts, fact];
    lines = [...lines, ...comment(fact).map((text) => ({ text, fact }))];
    // The map counts as help, so each new game starts without it.
    showsMap = fact.type === 'peeked' || (showsMap && !isRematch(fact));
    // A win may have been counted in another tab already, and a rematch may be under another name.
    if (fact.type === 'won' || isRematch(fact)) recount();
  });
  actor.subscribe(() => view.set(viewNow()));
  actor.start();
  return { actor, view, send };
}
