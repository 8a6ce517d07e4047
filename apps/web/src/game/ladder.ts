import {
  ladderProgress,
  startStep,
  type Ladder,
  type LadderProgress,
  type Step,
} from '@last-move/learning';
import { playAddress } from '../browser/navigation.ts';
import { ownName, saves } from '../browser/saves.ts';

export const ladderAddress = ({ game }: Ladder): string => `#/ladder/${game.name}`;

export const stepAddress = (ladder: Ladder, step: Step): string =>
  playAddress(startStep(ladder, step, ownName()));

export function progressOn(ladder: Ladder): LadderProgress {
  return ladderProgress(
    ladder,
    saves.list().map(({ match }) => match),
  );
}
