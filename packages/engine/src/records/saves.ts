import { allows } from '../rules/help.ts';
import { humanHasMoved, type Match } from '../rules/match.ts';
import { RecordError } from '../rules/record.ts';
import { sameData } from '../rules/setup.ts';

// Whose game is whose, and which game is which, is decided here for every front end.
//
// A record's id says where it was born. Records with one id are one game for as long as the moves
// of one begin with those of the other. Once they part they are two, each under a key of its own.

export interface SavedGame {
  key: string;
  match: Match;
  /** Milliseconds since 1970. */
  savedAt: number;
}

export interface Backup {
  games: Omit<SavedGame, 'key'>[];
  puzzles: string[];
}

/** Where a front end keeps games. Other tabs or terminals may be using it too. */
export interface Store {
  list(): SavedGame[];
  /** Reads and rewrites one key in one step. No result writes nothing. Throws if it cannot write. */
  update(
    key: string,
    change: (stored: Match | undefined) => Omit<SavedGame, 'key'> | undefined,
  ): void;
  remove(key: string): void;
  newKey(match: Match): string;
  /** The ids of the puzzles that have been solved. */
  solved(): string[];
  markSolved(id: string): void;
}

/** A game in hand, with the key that it is saved under if it is the player's own. */
export interface OpenedGame {
  key?: string;
  match: Match;
}

export function newestFirst(a: SavedGame, b: SavedGame): number {
  return b.savedAt - a.savedAt || (a.key < b.key ? 1 : -1);
}

function beginsWith({ record }: Match, { record: start }: Match): boolean {
  return (
    record.id === start.id &&
    record.seed === start.seed &&
    start.moves.every((move, index) => move === record.moves[index]) &&
    record.game === start.game &&
    sameData(record.setup, start.setup)
  );
}

const isSameLine = (a: Match, b: Match): boolean => beginsWith(a, b) && beginsWith(b, a);

function withHelp(match: Match, helped = true): Match {
  return helped && !match.record.helped ? { ...match, record: { ...match.record, helped } } : match;
}

/** Of the games that are this one, the nearest: first those that have all its moves. */
function holderOf<Game extends { match: Match }>(
  match: Match,
  games: readonly Game[],
): Game | undefined {
  const byLength = (a: Game, b: Game): number => a.match.turns.length - b.match.turns.length;
  return (
    games.filter((game) => beginsWith(game.match, match)).sort(byLength)[0] ??
    games
      .filter((game) => beginsWith(match, game.match))
      .sort(byLength)
      .at(-1)
  );
}

/** The two as one game, with every move of either. Help cannot reach a game that is over. */
function joined(held: Match, match: Match): Match {
  if (match.turns.length > held.turns.length) return withHelp(match, held.record.helped);
  return withHelp(held, match.record.helped && !(held.winner && !match.winner));
}

/** A player's games. What cannot be written is reported, kept in memory and tried again. */
export class Saves {
  readonly #store: Store;
  readonly #onFailure: (error: unknown) => void;
  /** Each with what the store held when it was last read. */
  readonly #unwritten = new Map<string, SavedGame & { stored: Match | undefined }>();
  readonly #solvedHere = new Set<string>();

  constructor(store: Store, onFailure: (error: unknown) => void) {
    this.#store = store;
    this.#onFailure = onFailure;
  }

  /** Newest first. */
  list(): SavedGame[] {
    const written = this.#store.list().filter(({ key }) => !this.#unwritten.has(key));
    return [...written, ...this.#unwritten.values()].sort(newestFirst);
  }

  /** Leaves out games that were undone to their start. */
  played(): SavedGame[] {
    return this.list().filter(({ match }) => humanHasMoved(match));
  }

  solved(): Set<string> {
    return new Set([...this.#store.solved(), ...this.#solvedHere]);
  }

  markSolved(id: string): void {
    this.#solvedHere.add(id);
    try {
      this.#store.markSolved(id);
    } catch (error) {
      this.#onFailure(error);
    }
  }

  isAllWritten(): boolean {
    return this.#unwritten.size === 0;
  }

  #isWritten(key: string): boolean {
    return !this.#unwritten.has(key);
  }

  /** Looks at a link or a file. That can move one of the player's games on, but adds none. */
  open(match: Match): OpenedGame {
    return this.#join(match, this.list()) ?? { match };
  }

  /** Saves a game that its player has changed, and returns its key. */
  keep(match: Match, before?: OpenedGame): string {
    let key = before?.key;
    // If the game has changed elsewhere, this is like opening a link to it.
    if (key === undefined || !this.#replace(key, before?.match, match)) {
      key = this.#join(match, this.list())?.key ?? this.#add(match);
    }
    if (this.#isWritten(key)) this.#tryAgain();
    if (match.winner) this.#dropTwin(key, match);
    return key;
  }

  /** Opens a game to be reviewed, which is help if it can still go on. */
  review(match: Match): Match {
    if (!allows(match.record.setup, 'review'))
      throw new RecordError('This game was set up without review.');
    return this.open(withHelp(match, !match.winner)).match;
  }

  remove(key: string): void {
    this.#store.remove(key);
    this.#unwritten.delete(key);
  }

  /** Undoes a `remove`. */
  putBack({ key, match, savedAt }: SavedGame): void {
    if (!this.#replace(key, undefined, match, savedAt)) this.#add(match, savedAt);
  }

  /** Adds the games that are missing, and moves on those that are behind. */
  restore({ games, puzzles }: Backup): { added: number; held: number } {
    for (const id of puzzles) this.markSolved(id);
    const byId = new Map<string | undefined, SavedGame[]>();
    for (const game of this.list()) {
      const { id } = game.match.record;
      if (!byId.get(id)?.push(game)) byId.set(id, [game]);
    }
    let added = 0;
    // Longest first, so that a game's own copy is not taken by a shorter line of it.
    for (const { match, savedAt } of games.toSorted(
      (a, b) => b.match.turns.length - a.match.turns.length,
    )) {
      const kin = byId.get(match.record.id) ?? [];
      const holder = this.#join(match, kin, savedAt);
      // Two games in one backup are two games, however alike.
      if (holder)
        kin.splice(
          kin.findIndex(({ key }) => key === holder.key),
          1,
        );
      else {
        this.#add(match, savedAt);
        added++;
      }
    }
    return { added, held: games.length - added };
  }

  #join(
    match: Match,
    games: readonly SavedGame[],
    savedAt = Date.now(),
  ): Required<OpenedGame> | undefined {
    const holder = match.record.id === undefined ? undefined : holderOf(match, games);
    if (!holder) return undefined;
    const { key } = holder;
    const whole = joined(holder.match, match);
    if (whole === holder.match || this.#replace(key, holder.match, whole, savedAt))
      return { key, match: whole };
    return this.#join(
      match,
      games.filter((game) => game !== holder),
      savedAt,
    );
  }

  #add(match: Match, savedAt = Date.now()): string {
    const key = this.#store.newKey(match);
    this.#replace(key, undefined, match, savedAt);
    return key;
  }

  /** Refuses, with false, unless the key still holds the `expected` line. */
  #replace(key: string, expected: Match | undefined, match: Match, savedAt = Date.now()): boolean {
    const isExpected = (found?: Match, wanted?: Match): boolean =>
      found && wanted ? isSameLine(found, wanted) : found === wanted;
    const unwritten = this.#unwritten.get(key);
    if (unwritten && !isExpected(unwritten.match, expected)) return false;
    const stored = unwritten ? unwritten.stored : expected;
    let isReplaced = true;
    try {
      this.#store.update(key, (found) => {
        isReplaced = isExpected(found, stored);
        return isReplaced
          ? { match: withHelp(match, found?.record.helped ?? false), savedAt }
          : undefined;
      });
      this.#unwritten.delete(key);
    } catch (error) {
      this.#unwritten.set(key, { key, match, savedAt, stored });
      this.#onFailure(error);
    }
    return isReplaced;
  }

  #tryAgain(): void {
    for (const { key, match, savedAt } of Array.from(this.#unwritten.values())) {
      const holder = this.#replace(key, match, match, savedAt)
        ? key
        : (this.#join(match, this.list(), savedAt)?.key ?? this.#add(match, savedAt));
      if (match.winner) this.#dropTwin(holder, match);
    }
  }

  /** Lines that parted can be undone and played alike. Their result must still count once. */
  #dropTwin(key: string, match: Match): void {
    const twin = this.list().find((game) => game.key !== key && isSameLine(game.match, match));
    if (twin && (this.#isWritten(key) || !this.#isWritten(twin.key))) this.remove(twin.key);
    else if (twin) this.#unwritten.delete(key);
  }
}
