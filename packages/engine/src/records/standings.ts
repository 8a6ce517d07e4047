import { playerAt, winnerOf, type GameRecord } from '../record.ts';
import { countOf } from '../text.ts';
import { matchTitle, nameOf } from '../words.ts';

export interface Rival {
  name: string;
  wins: number;
}

/** The finished games between two rivals, at one game and level. */
export interface Standing {
  title: string;
  rivals: Rival[];
  games: number;
  helpedGames: number;
}

/** The same two whoever moved first: a human before the computer, and otherwise by name. */
function rivalsIn(record: GameRecord): Rival[] {
  return ([1, 2] as const)
    .map((seat) => ({
      seat,
      name: nameOf(record, seat),
      isHuman: playerAt(record, seat) === 'human',
    }))
    .sort((a, b) => Number(b.isHuman) - Number(a.isHuman) || a.name.localeCompare(b.name))
    .map(({ seat, name }) => ({ name, wins: Number(winnerOf(record) === seat) }));
}

export function standingsOf(records: readonly GameRecord[]): Standing[] {
  const standings = new Map<string, Standing>();
  for (const record of records.filter((game) => winnerOf(game) !== null)) {
    const title = matchTitle(record);
    const rivals = rivalsIn(record);
    const key = JSON.stringify([title, rivals.map(({ name }) => name)]);
    const before = standings.get(key);
    standings.set(key, {
      title,
      rivals: rivals.map(({ name, wins }, index) => ({
        name,
        wins: wins + (before?.rivals[index]?.wins ?? 0),
      })),
      games: 1 + (before?.games ?? 0),
      helpedGames: Number(record.helped) + (before?.helpedGames ?? 0),
    });
  }
  return [...standings.values()].sort((a, b) => a.title.localeCompare(b.title));
}

export function describeGameCount({ games, helpedGames }: Standing): string {
  return `${countOf(games, 'game')}${helpedGames > 0 ? `, ${helpedGames} with help` : ''}`;
}
