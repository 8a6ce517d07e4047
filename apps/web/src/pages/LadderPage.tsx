import { HELPS } from '@last-move/engine';
import {
  LADDERS,
  STAR_NAMES,
  ladderOf,
  startStep,
  type Ladder,
  type StepProgress,
} from '@last-move/learning';
import type { ReactNode } from 'react';
import { Star } from '../art/Star.tsx';
import { useRefresh } from '../browser/other-tabs.ts';
import { ladderAddress, progressOn, stepAddress } from '../game/ladder.ts';
import { StepBadge } from '../game/StepTrack.tsx';
import { drawingOf } from '../games/index.ts';
import { LinkButton } from '../ui/Button.tsx';
import { Page } from '../ui/Page.tsx';
import { PageTitle } from '../ui/PageTitle.tsx';
import { KeepOffer } from './KeepOffer.tsx';
import './ladder.css';

interface StepProps {
  ladder: Ladder;
  step: StepProgress;
  href: string;
}

function Rung({ step, href }: StepProps): ReactNode {
  const { name, summary, stars } = step;
  return (
    <a className="rung" href={href}>
      <StepBadge step={step} isCurrent={false} />
      <span>
        <strong>{name}</strong> <small>{summary}</small>
      </span>
      {stars > 0 && (
        <span className="stars" role="img" aria-label={`${stars} of ${STAR_NAMES.length} stars`}>
          {STAR_NAMES.map((star, index) => (
            <Star key={star} isEarned={index < stars} />
          ))}
        </span>
      )}
    </a>
  );
}

function NextStep({ ladder, step, href }: StepProps): ReactNode {
  const { scenery, Figure } = drawingOf(ladder.game);
  return (
    <div className="next-step card">
      <div className="horizon" data-scenery={scenery} aria-hidden="true">
        <div className="figure">
          <Figure match={startStep(ladder, step)} />
        </div>
      </div>
      <div>
        <p className="kicker">{`Step ${step.number} · Up next`}</p>
        <h3>{step.name}</h3>
        <small>{step.summary}</small>
        <LinkButton isPrimary href={href} aria-label={`Play ${step.name}`}>
          Play
        </LinkButton>
      </div>
    </div>
  );
}

/** A phone shows one game's ladder, and a laptop shows them side by side. */
export function LadderPage({ rest }: { rest: string }): ReactNode {
  useRefresh();
  const [gameName = '', ...words] = rest.split(/\W+/);
  const without = HELPS.filter((help) => words.includes(help));
  const chosen = ladderOf(gameName) ?? LADDERS[0];
  const climbs = LADDERS.map((ladder) => ({ ladder, ...progressOn(ladder) }));
  return (
    <Page>
      <KeepOffer />
      <div className="ladders card">
        <hgroup>
          <PageTitle>The ladder</PageTitle>
          <p>
            Play any step. Win with no help and no mistakes for three stars.{' '}
            {without.length > 0 && "Your class's limits hold here too."}
          </p>
        </hgroup>
        <nav aria-label="Ladders">
          {climbs.map(({ ladder, stepsWon }) => (
            <a
              key={ladder.game.name}
              href={ladderAddress(ladder, without)}
              aria-current={ladder === chosen ? 'page' : undefined}
            >
              <b>{ladder.game.title}</b> <small>{`${stepsWon} won`}</small>
            </a>
          ))}
        </nav>
        {climbs.map(({ ladder, steps, next }) => (
          <section key={ladder.game.name} data-chosen={ladder === chosen}>
            <h2>{ladder.game.title}</h2>
            <ol className="ladder">
              {steps.map((step) => {
                const Link = step === next ? NextStep : Rung;
                return (
                  <li key={step.number}>
                    <Link ladder={ladder} step={step} href={stepAddress(ladder, step, without)} />
                  </li>
                );
              })}
            </ol>
          </section>
        ))}
      </div>
    </Page>
  );
}
