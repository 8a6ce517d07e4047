import { nameAgainstComputer, type Match } from '@last-move/engine';
import { LADDERS, ladderProgress, startStep, type Ladder, type Step } from '@last-move/learning';
import { drawStars } from '../board/ladder.ts';
import { pick, withWayBack } from '../screen/menus.ts';
import type { Session } from '../session.ts';
import { play } from './play.ts';

const playedIn = ({ saves }: Session): Match[] => saves.played().map(({ match }) => match);

async function pickLadder(session: Session): Promise<Ladder> {
  const played = playedIn(session);
  const choices = LADDERS.map((ladder) => ({
    ladder,
    value: ladder.game.name,
    label: ladder.game.title,
    hint: `${ladderProgress(ladder, played).stepsWon} of ${ladder.steps.length} steps won`,
  }));
  return (await pick(session.screen, 'Which ladder?', choices)).ladder;
}

async function pickStep(session: Session, ladder: Ladder): Promise<Step> {
  const { steps, next } = ladderProgress(ladder, playedIn(session));
  const choices = steps.map((step) => ({
    step,
    value: `${step.number}`,
    label: `${step.name} ${drawStars(step.stars).join('')}`,
    hint: step.summary,
    isSuggested: step === next,
  }));
  session.screen.say('Win for a star. Win without help for two, and without a mistake for three.');
  return (await pick(session.screen, 'Which step?', choices)).step;
}

function playStep(session: Session, ladder: Ladder, step: Step): Promise<void> {
  const name = nameAgainstComputer(session.saves.played());
  const match = startStep(ladder, step, { names: name ? [name] : [] });
  return play(session, { match }, { isOnLadder: true });
}

export function climbLadder(session: Session): Promise<void> {
  return withWayBack(
    () => pickLadder(session),
    (ladder) =>
      withWayBack(
        () => pickStep(session, ladder),
        (step) => playStep(session, ladder, step),
      ),
  );
}
