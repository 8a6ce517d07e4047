import { GAMES, RecordError, newRecord, openRecord, replay, type Match } from '@last-move/engine';
import { FIRST_LESSONS, findPuzzle, lessonsOf, studyOf } from '@last-move/learning';
import { useState, type ReactNode } from 'react';
import { saves } from '../browser/saves.ts';
import { ProblemPage } from '../pages/MessagePages.tsx';
import { BackwardsPage } from './BackwardsPage.tsx';
import { ClassPage } from './ClassPage.tsx';
import { ContentsPage } from './ContentsPage.tsx';
import { lastMarked } from './marks.ts';
import { PuzzlePage } from './PuzzlePage.tsx';
import { WorksheetPage } from './WorksheetPage.tsx';

const isLink = (rest: string): boolean => /^\d/.test(rest);
const nameIn = (rest: string): string => /^[\w-]*/.exec(rest)?.[0] ?? '';

/** An address ends in a game's link, in a game's name, or in neither. */
function matchIn(place: string, rest: string): Match {
  if (isLink(rest)) return openRecord(rest, GAMES);
  const named = GAMES.find(({ name }) => name === nameIn(rest));
  const game = named ?? FIRST_LESSONS.game;
  if (place !== 'backwards') return replay(game, newRecord(game));
  return lastMarked(named) ?? replay(game, newRecord(game, lessonsOf(game.name)?.setupToStudy));
}

function pageAboutGame(place: string, rest: string): ReactNode {
  const match = matchIn(place, rest);
  if (place === 'class') return <ClassPage match={match} isMade={isLink(rest)} />;
  const study = studyOf(match);
  if (!study) {
    const message = `${match.game.title} has no grid of positions, which Work it out and the worksheet need.`;
    return <ProblemPage message={message} />;
  }
  return place === 'backwards' ? <BackwardsPage study={study} /> : <WorksheetPage study={study} />;
}

function pageAt(place: string, rest: string): ReactNode {
  if (place === 'learn') return <ContentsPage />;
  if (place === 'puzzle') {
    const puzzle = findPuzzle(nameIn(rest) || 'next', saves.solved());
    return puzzle ? (
      <PuzzlePage puzzle={puzzle} />
    ) : (
      <ProblemPage message="There is no such puzzle." />
    );
  }
  try {
    return pageAboutGame(place, rest);
  } catch (error) {
    if (!(error instanceof RecordError)) throw error;
    return <ProblemPage message={error.message} />;
  }
}

export function LearningPage({ place, rest }: { place: string; rest: string }): ReactNode {
  return useState(() => pageAt(place, rest))[0];
}
