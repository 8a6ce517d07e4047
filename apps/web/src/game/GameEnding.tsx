import {
  computerHasWon,
  describeLastTurn,
  headlineOf,
  reviewOf,
  whyLoserLost,
  type Match,
} from '@last-move/engine';
import { STAR_NAMES, climbAfter, type Climb } from '@last-move/learning';
import type { PlayView } from '@last-move/play';
import type { ReactNode } from 'react';
import { Star } from '../art/Star.tsx';
import { reviewAddress } from '../browser/navigation.ts';
import { saves } from '../browser/saves.ts';
import type { Play } from '../games/drawing.ts';
import { drawingOf } from '../games/index.ts';
import { LinkButton } from '../ui/Button.tsx';
import { ChoiceButtons } from './Controls.tsx';
import { Ending } from './Ending.tsx';
import { ladderAddress, stepAddress } from './ladder.ts';
import { LargeScore } from './Score.tsx';
import { StepTrack } from './StepTrack.tsx';

/** The last move, the rule that decided the game, and its own story of the end if it has one. */
function wordsOf({ match, lines }: PlayView, headline: string): string {
  const story = lines.filter(({ fact }) => fact.type === 'won').map(({ text }) => text);
  const [scene, ...rest] = story.length > 1 ? story : [];
  return [describeLastTurn(match), scene, whyLoserLost(match), ...rest]
    .filter(Boolean)
    .join(' ')
    .replace(`${headline} `, '');
}

function EarnedStars({ stars }: { stars: number }): ReactNode {
  return (
    <ul className="earned-stars row wrapping" aria-label="Stars">
      {STAR_NAMES.map((name, index) => (
        <li key={name} data-earned={index < stars}>
          <Star isEarned={index < stars} />
          <span>{name}</span>
          {index >= stars && <span className="unseen">: not earned</span>}
        </li>
      ))}
    </ul>
  );
}

function NextOnLadder({ climb, match }: { climb: Climb; match: Match }): ReactNode {
  const { ladder, stars, steps, next } = climb;
  const { without } = match.record.setup;
  const address = next ? stepAddress(ladder, next, without) : ladderAddress(ladder, without);
  return (
    <>
      <EarnedStars stars={stars} />
      <StepTrack steps={steps} current={next} />
      <LinkButton isPrimary isLarge href={address}>
        {next ? `Next: ${next.name}` : 'See your ladder'}
      </LinkButton>
    </>
  );
}

/** The result, the score and one obvious next step. */
export function GameEnding({ play }: { play: Play }): ReactNode {
  const { match, score, question, can } = play.view;
  const { Finale } = drawingOf(match.game);
  const isLoss = computerHasWon(match);
  const headline = headlineOf(match);
  const climb = climbAfter(play.view, saves);
  return (
    <Ending
      isWin={!isLoss}
      headline={headline}
      words={wordsOf(play.view, headline)}
      picture={<Finale match={match} />}
    >
      <LargeScore match={match} score={score} />
      {climb && <NextOnLadder climb={climb} match={match} />}
      {question && (
        <ChoiceButtons play={play} question={question} primary={climb ? undefined : 'yes'} />
      )}
      {isLoss && can.REVIEW && reviewOf(match).turningPoint && (
        <LinkButton icon="list" href={reviewAddress(match)}>
          See where it went wrong
        </LinkButton>
      )}
    </Ending>
  );
}
