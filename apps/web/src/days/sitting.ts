import {
  createDaysActor,
  describeTurn,
  explainDaysRefusal,
  nameOf,
  whoseTurn,
  type DaysRecord,
  type Fact,
  type OpenedGame,
} from '@last-move/engine';
import { sitDown, type Sitting } from '../game/sitting.ts';

function tell(fact: Fact<DaysRecord>): string[] {
  switch (fact.type) {
    case 'moved':
      return [`${describeTurn(fact.record, fact.turn)}.`];
    case 'turn': {
      const prompt = fact.record.moves.length === 0 ? ': pick a later day or a later month' : '';
      return [`${whoseTurn(fact.record, fact.seat)}${prompt}.`];
    }
    case 'refused':
      return [explainDaysRefusal(fact.refusal)];
    case 'won':
      return [`${nameOf(fact.record, fact.seat)} won!`];
    default:
      return [];
  }
}

export function sitAtDays(
  opened: OpenedGame<DaysRecord>,
  onChange: (game: OpenedGame) => void,
): Sitting<DaysRecord> {
  const input = { record: opened.record, firstQuestion: 'date' } as const;
  return sitDown({
    opened,
    createActor: (inspect) => createDaysActor(input, inspect),
    tell,
    onChange,
  });
}
