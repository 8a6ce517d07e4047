/** Names one throw of the dice. The same throw always lands the same way. */
export interface DiceThrow {
  seed: number;
  purpose: string;
  counter: number;
}

/** FNV-1a, then MurmurHash3's finaliser so that near seeds land far apart. */
export function roll({ seed, purpose, counter }: DiceThrow): number {
  let hash = 0x811c9dc5;
  for (const character of `${seed}:${purpose}:${counter}`) {
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  }
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

export function pick<Item>(items: readonly Item[], dice: DiceThrow): Item {
  return itemAt(items, roll(dice) % items.length);
}

/** Like dealing shuffled cards: as the counter rises, every item appears before any comes again. */
export function deal<Item>(items: readonly Item[], { seed, purpose, counter }: DiceThrow): Item {
  const handStart = counter - (counter % items.length);
  const shuffled = items
    .map((item, index) => ({ item, rank: roll({ seed, purpose, counter: handStart + index }) }))
    .sort((a, b) => a.rank - b.rank);
  return itemAt(shuffled, counter - handStart).item;
}

export function isSeed(data: unknown): boolean {
  return Number.isSafeInteger(data) && Number(data) >= 0;
}

/** For a game that was given no seed. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** Owes nothing to the seed, since two games with one seed are still two games. */
export function randomId(): string {
  return Math.floor(Math.random() * 2 ** 52).toString(36);
}

function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError('There is nothing to choose from.');
  return item;
}
