import {
  hasComputer,
  hasResult,
  matchTitle,
  rivalsOf,
  scoreAfter,
  scoreKeyOf,
  type Match,
  type Score,
} from '@last-move/engine';
import { countOf } from '@last-move/engine/text';

/** The finished games between two rivals, at one game and level. */
export interface Standing {
  title: string;
  rivals: string[];
  score: Score;
  helpedGames: number;
}

export function standingsOf(matches: readonly Match[]): Standing[] {
  const standings = new Map<string, Standing>();
  for (const match of matches.filter(hasResult)) {
    const { setup } = match.record;
    const key = scoreKeyOf(match) + (hasComputer(setup) ? setup.level : '');
    const before = standings.get(key);
    standings.set(key, {
      title: before?.title ?? matchTitle(match),
      rivals: before?.rivals ?? rivalsOf(match),
      score: scoreAfter(before?.score ?? [0, 0], match),
      helpedGames: Number(match.record.helped) + (before?.helpedGames ?? 0),
    });
  }
  return [...standings.values()].sort((a, b) => a.title.localeCompare(b.title));
}

export function describeGameCount({ score: [first, second], helpedGames }: Standing): string {
  return `${countOf(first + second, 'game')}${helpedGames > 0 ? `, ${helpedGames} with help` : ''}`;
}

/** Whose score it is: "Ann against Bo", "You against the chieftain". */
export function describeRivals({ rivals: [first, second = ''] }: Standing): string {
  return `${first} against ${second.replace(/^The (?=[a-z])/, 'the ')}`;
}
