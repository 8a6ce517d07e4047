import {
  countOf,
  createNarrator,
  createNimActor,
  nimScoreBefore,
  type Fact,
  type NimActor,
  type NimRecord,
  type OpenedGame,
} from '@last-move/engine';
import { savedGames } from '../app/shelf.ts';
import { sitDown, type Sitting } from '../game/sitting.ts';

export type NimSitting = Sitting<NimRecord, NimActor>;

export function sitAtNim(
  opened: OpenedGame<NimRecord>,
  onChange: (game: OpenedGame) => void,
): NimSitting {
  const { record } = opened;
  const input = { record, earlierScore: nimScoreBefore(savedGames(), opened) };
  const narrate = createNarrator(record.seed);

  function tell(fact: Fact<NimRecord>): string[] {
    if (fact.type === 'turn')
      return [`Your turn, with ${countOf(fact.position.skulls, 'skull')} on the table.`];
    const paragraphs = narrate(fact);
    // The page prints the whole story apart, so only his challenge is spoken.
    return fact.type === 'started' && paragraphs.length > 1 ? paragraphs.slice(1, 2) : paragraphs;
  }

  return sitDown({
    opened,
    createActor: (inspect) => createNimActor(input, inspect),
    tell,
    onChange,
  });
}
