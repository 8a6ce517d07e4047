import { hasComputer, nameOf, scoreLine, sidesOf, type Match, type Score } from '@last-move/engine';
import { capitalised } from '@last-move/engine/text';
import type { ReactNode } from 'react';
import { Token, colourOf } from '../games/players.tsx';
import './score.css';

interface ScoreProps {
  match: Match;
  score: Score;
}

const withoutArticle = (name: string): string =>
  /^The [a-z]/.test(name) ? capitalised(name.slice('The '.length)) : name;

export function SmallScore({ match, score }: ScoreProps): ReactNode {
  const line = scoreLine(match, score);
  return (
    <p className="small-score" title={line}>
      <span className="score unseen">{line}</span>
      {sidesOf(match).map((seat, side) => (
        <span key={seat} aria-hidden="true">
          <Token match={match} seat={seat} />
          <span>{withoutArticle(nameOf(match, seat))}</span>
          <b>{score[side]}</b>
        </span>
      ))}
      {hasComputer(match.record.setup) && <small>All levels</small>}
    </p>
  );
}

export function LargeScore({ match, score }: ScoreProps): ReactNode {
  return (
    <dl className="large-score" aria-label="Score">
      {sidesOf(match).map((seat, side) => (
        <div key={seat} data-colour={colourOf(match, seat)}>
          <dt>
            <Token match={match} seat={seat} /> <span>{nameOf(match, seat)}</span>
          </dt>
          <dd>{score[side]}</dd>
        </div>
      ))}
    </dl>
  );
}
