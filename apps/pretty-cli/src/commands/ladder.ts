import { nameAgainstComputer, type Match } from '@last-move/engine';
import { LADDERS, ladderProgress, startStep, type Ladder, type Step } from '@last-move/learning';
import { drawStars } from '../board/ladder.ts';
import { BACK, type Screen } from '../screen/screen.ts';
import type { Session } from '../session.ts';
import { play } from './play.ts';

async function pickLadder(screen: Screen, played: Match[]): Promise<Ladder | undefined> {
  const choices = LADDERS.map((ladder) => ({
    value: ladder.game.name,
    label: ladder.game.title,
    hint: `${ladderProgress(ladder, played).stepsWon} of ${ladder.steps.length} steps won`,
  }));
  const chosen = await screen.choose('Which ladder?', [...choices, BACK]);
  return LADDERS.find(({ game }) => game.name === chosen);
}

async function pickStep(
  screen: Screen,
  ladder: Ladder,
  played: Match[],
): Promise<Step | undefined> {
  const { steps, next } = ladderProgress(ladder, played);
  const choices = steps.map((step) => ({
    value: `${step.number}`,
    label: `${step.name} ${drawStars(step.stars).join('')}`,
    hint: step.summary,
    isSuggested: step === next,
  }));
  screen.say('Win for a star. Win without help for two, and without a mistake for three.');
  const chosen = await screen.choose('Which step?', [...choices, BACK]);
  return steps.find(({ number }) => `${number}` === chosen);
}

export async function climbLadder(session: Session): Promise<void> {
  const { screen, saves } = session;
  const games = saves.played();
  const played = games.map(({ match }) => match);
  const ladder = await pickLadder(screen, played);
  const step = ladder && (await pickStep(screen, ladder, played));
  if (!step) return;
  await play(session, { match: startStep(ladder, step, nameAgainstComputer(games)) });
}
