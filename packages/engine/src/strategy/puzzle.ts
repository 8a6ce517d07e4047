import type { Fact } from '../chart/vocabulary.ts';
import type { Game } from '../game.ts';
import type { Inspect } from '../inspect/trace.ts';
import { memoryStore } from '../records/memory-store.ts';
import { Saves } from '../records/saves.ts';
import { replay, type Match } from '../rules/match.ts';
import { newRecord } from '../rules/record.ts';
import { refuse } from '../rules/verdict.ts';
import { openTable, type News, type Table } from '../table.ts';
import { describePosition } from '../words/describe.ts';
import { countOf } from '../words/text.ts';
import { moverWins, movesToWin } from './solver.ts';

/** A position that the player can win against No Chance. No answer is stored: the solver knows it. */
export interface Puzzle {
  /** Progress is kept under it, so it must never come to mean another puzzle. */
  id: string;
  chapter: string;
  idea: string;
  title: string;
  game: Game;
  match: Match;
}

export function puzzleAt(
  game: Game,
  setup: object,
  about: Pick<Puzzle, 'id' | 'chapter' | 'idea'>,
): Puzzle {
  const match = replay(
    game,
    newRecord(game, { ...setup, opponent: 'computer', first: 'human', level: 'no-chance' }, 1),
  );
  const houseRules = game.words
    .houseRules(match.record.setup)
    .filter((rule) => !rule.startsWith('rows'));
  return { ...about, game, match, title: [describePosition(match), ...houseRules].join('; ') };
}

export function lengthOf({ match }: Puzzle): number {
  return movesToWin(match.rules, match.position);
}

/** What is said of a move that lets the win go, or nothing if it keeps it. */
function slipIn(facts: Fact[]): string | undefined {
  const [own, reply] = facts.filter((fact) => fact.type === 'moved');
  if (!own || !moverWins(own.match.rules, own.turn.to)) return undefined;
  const { words } = own.match.game;
  const outcome = reply
    ? `${words.computer} ${words.deed(reply.turn)}, and ${reply.match.winner ? 'won' : 'would win from there'}.`
    : 'That loses at once.';
  return `A slip! You ${words.deed(own.turn)}. ${outcome} Try again.`;
}

/** A table that takes a slip straight back, and that keeps nothing but the fact of a solution. */
export function openPuzzle(puzzle: Puzzle, saves: Saves, inspect?: Inspect): Table {
  const { game, match } = puzzle;
  const record = {
    ...match.record,
    setup: { ...match.record.setup, without: ['map', 'review'] as const },
  };
  const table = openTable(
    game,
    { match: replay(game, record) },
    { saves: new Saves(memoryStore(), () => {}), ownName: '', inspect },
  );
  const challenge = `${puzzle.idea} You can win in ${countOf(lengthOf(puzzle), 'move')}.`;
  const can: Table['can'] = (event) =>
    !table.match().winner && !['OPTIONS', 'REDO'].includes(event.type) && table.can(event);

  return {
    ...table,
    opening: {
      facts: table.opening.facts,
      lines: [{ text: challenge, fact: table.opening.facts[0] as Fact }],
    },
    question: () => (table.match().winner ? undefined : table.question()),
    can,
    send(event): News {
      // The options would change the puzzle.
      const news = table.send(
        event.type === 'ANSWER' && /^\s*o\s*$/i.test(event.text) ? { ...event, text: '' } : event,
      );
      const slip = slipIn(news.facts);
      if (slip) {
        const { facts } = table.send({ type: 'UNDO' });
        const fact: Fact = {
          type: 'refused',
          match: table.match(),
          question: game.moveQuestion,
          refusal: refuse('slip', slip),
        };
        return { facts: [fact, ...facts], lines: [{ text: slip, fact }] };
      }
      const last = news.facts.findLast(({ type }) => type === 'moved');
      if (!last?.match.winner) return news;
      saves.markSolved(puzzle.id);
      return {
        facts: news.facts.filter(({ type }) => type === 'moved'),
        lines: [
          ...news.lines.filter(({ fact }) => fact.type === 'moved'),
          { text: 'Solved!', fact: last },
        ],
      };
    },
  };
}
