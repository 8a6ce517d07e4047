import { computerHasWon, describeLastTurn, headlineOf, whyLoserLost } from '@last-move/engine';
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

/** The game's own story of the end if it has one, or else the last move, and the rule that decided it. */
function wordsOf({ match, lines }: PlayView, headline: string): string {
  const story = lines.filter(({ fact }) => fact.type === 'won').map(({ text }) => text);
  const [lastMove, ...rest] = story.length > 1 ? story : [describeLastTurn(match)];
  return [lastMove, whyLoserLost(match), ...rest]
    .filter(Boolean)
    .join(' ')
    .replace(`${headline} `, '');
}

function EarnedStars({ stars }: { stars: number }): ReactNode {
  return (
    <ul className="earned-stars" aria-label="Stars">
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

function NextOnLadder({ climb: { ladder, stars, steps, next } }: { climb: Climb }): ReactNode {
  return (
    <>
      <EarnedStars stars={stars} />
      <StepTrack steps={steps} current={next} />
      <LinkButton isPrimary isLarge href={next ? stepAddress(ladder, next) : ladderAddress(ladder)}>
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
      {climb && <NextOnLadder climb={climb} />}
      {question && (
        <ChoiceButtons play={play} question={question} primary={climb ? undefined : 'yes'} />
      )}
      {isLoss && can.REVIEW && (
        <LinkButton icon="list" href={reviewAddress(match)}>
          See where it went wrong
        </LinkButton>
      )}
    </Ending>
  );
}
