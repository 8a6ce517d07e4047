import type { Puzzle } from '@last-move/learning';
import type { ReactNode } from 'react';
import { Icon } from '../art/Icon.tsx';
import { puzzleAddress } from './addresses.ts';
import './chapter.css';

interface ChapterProps {
  puzzles: Puzzle[];
  solved: ReadonlySet<string>;
  /** The puzzle to try next, which may be in another chapter. */
  next: Puzzle | undefined;
}

/** A chapter's title, and a link to each of its puzzles. */
export function Chapter({ puzzles, solved, next }: ChapterProps): ReactNode {
  return (
    <div className="chapter" data-current={next !== undefined && puzzles.includes(next)}>
      <h3>{puzzles[0]?.chapter}</h3>
      <p>{puzzles[0]?.idea}</p>
      <div className="chapter-puzzles">
        {puzzles.map((puzzle, index) => (
          <a
            key={puzzle.id}
            href={puzzleAddress(puzzle)}
            data-solved={solved.has(puzzle.id)}
            aria-current={puzzle === next ? 'step' : undefined}
            aria-label={`${index + 1}: ${puzzle.title}${solved.has(puzzle.id) ? ', solved' : ''}`}
          >
            {solved.has(puzzle.id) ? <Icon name="tick" /> : index + 1}
          </a>
        ))}
      </div>
    </div>
  );
}
