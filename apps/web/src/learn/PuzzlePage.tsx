import { describeLastTurn, whyLoserLost, type Match } from '@last-move/engine';
import { PUZZLES, dailyPuzzleId, nextPuzzle, startPuzzle, type Puzzle } from '@last-move/learning';
import { useEffect, useState, type ReactNode } from 'react';
import { amendEntry } from '../browser/history.ts';
import { useRefresh } from '../browser/other-tabs.ts';
import { saves } from '../browser/saves.ts';
import { Ending } from '../game/Ending.tsx';
import { GamePage } from '../game/GamePage.tsx';
import { startWatched } from '../game/watched-play.ts';
import { drawingOf } from '../games/index.ts';
import { DailyCard } from '../pages/DailyCard.tsx';
import { LinkButton } from '../ui/Button.tsx';
import { puzzleAddress } from './addresses.ts';
import { Chapter } from './Chapter.tsx';

/** The puzzle of the day is in no chapter, so its list is empty. */
const chapterOf = ({ chapter }: Puzzle): Puzzle[] =>
  PUZZLES.filter((other) => other.chapter === chapter);

function PuzzleEnding({ puzzle, match }: { puzzle: Puzzle; match: Match }): ReactNode {
  const { Finale } = drawingOf(match.game);
  const solved = saves.solved();
  const next = nextPuzzle(solved, puzzle);
  const today = useRefresh();
  const isDaily = !PUZZLES.includes(puzzle);
  const isOld = isDaily && puzzle.id !== dailyPuzzleId(today);
  const words = isOld
    ? 'That puzzle counts for the day on which you opened it. Today has a new one.'
    : [describeLastTurn(match), whyLoserLost(match)].filter(Boolean).join(' ');
  return (
    <Ending isWin headline="Solved!" words={words} picture={<Finale match={match} />}>
      {isDaily ? (
        <DailyCard />
      ) : (
        <Chapter puzzles={chapterOf(puzzle)} solved={solved} next={next} />
      )}
      <LinkButton isPrimary isLarge href={next ? puzzleAddress(next) : '#/learn'}>
        {next ? 'Next puzzle' : 'All solved! See them'}
      </LinkButton>
    </Ending>
  );
}

export function PuzzlePage({ puzzle }: { puzzle: Puzzle }): ReactNode {
  const [play] = useState(() =>
    startWatched((inspect) => startPuzzle(puzzle, { saves, inspect, isOnBoard: true })),
  );
  const chapter = chapterOf(puzzle);
  const isDaily = chapter.length === 0;
  // "Next" is another puzzle once this one is solved, so Back must find this one by name.
  useEffect(() => amendEntry({}, `#/puzzle/${isDaily ? 'today' : puzzle.id}`), [puzzle, isDaily]);

  return (
    <GamePage
      {...play}
      puzzle={{
        title: 'Puzzle',
        subtitle: isDaily
          ? puzzle.chapter
          : `${puzzle.chapter}, ${chapter.indexOf(puzzle) + 1} of ${chapter.length}`,
        back: isDaily ? { href: '#/', label: 'Home' } : { href: '#/learn', label: 'All puzzles' },
        ending: (match) => <PuzzleEnding puzzle={puzzle} match={match} />,
      }}
    />
  );
}
