import type { Help } from '@last-move/engine';
import {
  ladderProgress,
  startStep,
  type Ladder,
  type LadderProgress,
  type Step,
} from '@last-move/learning';
import { playAddress } from '../browser/navigation.ts';
import { saves } from '../browser/saves.ts';

// A class's limits go along in each address, so that they hold in the games that it leads to.

export const ladderAddress = ({ game }: Ladder, without: readonly Help[] = []): string =>
  `#/ladder/${game.name}${without.length > 0 ? `/without/${without.join()}` : ''}`;

export const stepAddress = (ladder: Ladder, step: Step, without: readonly Help[]): string =>
  playAddress(startStep(ladder, step, { without }));

export function progressOn(ladder: Ladder): LadderProgress {
  return ladderProgress(
    ladder,
    saves.list().map(({ match }) => match),
  );
}
