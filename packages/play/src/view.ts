import {
  describeTurn,
  questionOf,
  type BaseSetup,
  type Fact,
  type GameEvent,
  type GameSnapshot,
  type Match,
  type Question,
  type Score,
} from '@last-move/engine';
import type { OpenedGame } from './saves/saves.ts';

const BUTTONS = [
  'BEGIN',
  'OPTIONS',
  'CANCEL',
  'UNDO',
  'REDO',
  'HINT',
  'PEEK',
  'HIDE_MAP',
  'REVIEW',
] as const;

/** An event that a front end offers as a button. */
export type Offer = Extract<GameEvent, { type: (typeof BUTTONS)[number] | 'MOVE' | 'CHOOSE' }>;

/** A paragraph, and the fact that it tells. */
export interface Line {
  text: string;
  fact: Fact;
}

/** What has happened since the player last acted, and what has been said of it. */
interface News {
  facts: Fact[];
  lines: Line[];
}

export const NO_NEWS: News = { facts: [], lines: [] };

/** All that a front end draws. It is plain data, made from one snapshot of the chart. */
export interface PlayView<Setup extends BaseSetup = BaseSetup, Position = unknown>
  extends OpenedGame, News {
  match: Match<Setup, Position>;
  question: Question | undefined;
  score: Score;
  /** The computer is thinking. */
  isPausing: boolean;
  showsMap: boolean;
  /** Whether the chart takes each offer now. */
  can: Record<Offer['type'], boolean>;
}

export function takes(snapshot: GameSnapshot, event: GameEvent): boolean {
  return snapshot.status === 'active' && snapshot.can(event);
}

export function viewOf(snapshot: GameSnapshot, opened: OpenedGame, news: News): PlayView {
  const { game, legalMoves } = opened.match;
  const question = questionOf(game, snapshot);
  const offers: Offer[] = [
    ...BUTTONS.map((type) => ({ type })),
    // Any one legal move, or choice, stands for the rest.
    { type: 'MOVE', move: legalMoves[0] ?? '' },
    { type: 'CHOOSE', choice: question?.choices?.[0]?.value ?? '' },
  ];
  const { score, showsMap } = snapshot.context;
  const isPausing = snapshot.hasTag('thinking');
  const can = Object.fromEntries(
    offers.map((offer) => [offer.type, takes(snapshot, offer)]),
  ) as PlayView['can'];
  return { ...opened, ...news, question, score, isPausing, showsMap, can };
}

/** A look at the map during the story or the pause must not wipe what is being read. */
export function replacesNews({ type }: GameEvent, { question }: PlayView): boolean {
  return type === 'PEEK' ? question !== undefined : type !== 'HIDE_MAP' && type !== 'RECOUNT';
}

export const CONFLICT_NOTICE =
  'You have already saved this game with different moves. This version is not saved or counted unless you keep both.';

/** Says which moves of the player's saved game a link has taken back, if any, and what came of it. */
export function describeTakenBack({
  match,
  hasConflict,
  takenBack = [],
}: OpenedGame): string | undefined {
  const [first, ...later] = takenBack;
  if (!first) return undefined;
  const moves = later.length > 0 ? `${takenBack.length} moves, starting with` : 'a move';
  const taken = `takes back ${moves}: ${describeTurn(match, first)}.`;
  return hasConflict
    ? `This link ${taken} It goes on with different moves, and is not saved or counted unless you keep both.`
    : `This link is an old one, or it ${taken} Your saved game has lost nothing.`;
}
