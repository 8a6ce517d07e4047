import {
  cellsToCrossOut,
  explainCell,
  foundAllSafe,
  unmarkedCells,
  type Cell,
  type Marked,
  type Study,
} from '@last-move/learning';
import { useState, type ReactNode } from 'react';
import { navigate, playAddress } from '../browser/navigation.ts';
import { Stage } from '../game/Stage.tsx';
import { drawingOf } from '../games/index.ts';
import { Button } from '../ui/Button.tsx';
import { useMarks } from './marks.ts';
import { StudyGrid } from './StudyGrid.tsx';
import { StudyMenu } from './StudyMenu.tsx';

const OPENING =
  'Start at the end. A position is safe if you are sure to win after you leave it to the other player.';
const CARRY_ON = 'A position that leads to a safe one is not safe. Which is the next safe one?';

// "Yes" and "No" would read as answers to the next question, which is on screen by then.
const VERDICTS = { right: 'You were right. ', wrong: 'Not quite. ' };

/** The position that is being explained, and whether the learner's mark for it was right. */
interface Explained {
  cell: Cell;
  verdict?: keyof typeof VERDICTS;
}

function wordsFor(study: Study, marked: Marked, explained?: Explained): string {
  const verdict = explained?.verdict ? VERDICTS[explained.verdict] : '';
  const reason = explained ? verdict + explainCell(explained.cell).words : '';
  if (foundAllSafe(study, marked)) return `${reason} Now, can you beat No Chance?`;
  if (!explained) return marked.length > 0 ? CARRY_ON : OPENING;
  const isFirstSafe = explained.cell === study.cells.find(({ isSafe }) => isSafe);
  return isFirstSafe && cellsToCrossOut(study, marked).length > 0
    ? `${reason} Press Cross out to mark all that lead to it.`
    : reason;
}

export function BackwardsPage({ study }: { study: Study }): ReactNode {
  const { match } = study;
  const { scenery, Figure } = drawingOf(match.game);
  const marks = useMarks(study);
  const { marked } = marks;
  const [picked, setPicked] = useState<Cell>();
  const [explained, setExplained] = useState<Explained>();
  const chosen = picked ?? unmarkedCells(study, marked)[0];
  const isDone = foundAllSafe(study, marked);
  const toCrossOut = cellsToCrossOut(study, marked);

  /** Changes the marks, and moves on to the first position that has none. */
  function change(changeMarks: () => void, explanation?: Explained): void {
    changeMarks();
    setPicked(undefined);
    setExplained(explanation);
  }

  /** Without a guess, the answer is simply shown. */
  function answer(isSafe?: boolean): void {
    if (!chosen) return;
    if (isSafe === !chosen.isSafe) return setExplained({ cell: chosen, verdict: 'wrong' });
    const verdict = isSafe === undefined ? undefined : 'right';
    change(() => marked.includes(chosen.name) || marks.add([chosen]), { cell: chosen, verdict });
  }

  function pick(cell: Cell): void {
    setPicked(cell);
    setExplained(marked.includes(cell.name) ? { cell } : undefined);
  }

  return (
    <Stage
      title="Work it out"
      subtitle={match.game.title}
      back={{ href: '#/learn', label: 'Learn' }}
      scenery={scenery}
      figure={<Figure match={{ ...match, position: chosen?.position ?? match.position }} />}
      status={
        <p className="position study-question" role="status">
          {isDone ? 'You found every safe one!' : `Safe to leave ${chosen?.name}?`}
        </p>
      }
      talk={
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it can scroll
        <div className="talk commentary" role="status" tabIndex={0}>
          <p data-about={explained?.verdict === 'wrong' ? 'refused' : undefined}>
            {wordsFor(study, marked, explained)}
          </p>
        </div>
      }
      board={
        <StudyGrid
          study={study}
          marked={marked}
          chosen={isDone ? picked : chosen}
          explained={explained?.cell}
          onChoose={pick}
        />
      }
      controls={
        <div className="controls">
          <div className="row study-answers">
            {/* One button for both jobs, so that it keeps the focus when the last mark is made. */}
            <Button
              isPrimary
              isLarge
              icon={isDone ? undefined : 'tick'}
              className={isDone ? undefined : 'safe'}
              onClick={() => (isDone ? navigate(playAddress(match)) : answer(true))}
            >
              {isDone ? 'Play No Chance' : 'Safe'}
            </Button>
            {!isDone && (
              <Button isPrimary isLarge isRepeatable icon="close" onClick={() => answer(false)}>
                Not safe
              </Button>
            )}
          </div>
        </div>
      }
      tools={
        <>
          <Button
            isQuiet
            icon="undo"
            isUnavailable={!marks.canUndo}
            onClick={() => change(marks.undo)}
          >
            Undo
          </Button>
          <Button isQuiet icon="hint" isUnavailable={!chosen} onClick={() => answer()}>
            Show
          </Button>
          <Button
            isQuiet
            icon="close"
            title="Cross out every position that leads to a safe one"
            isUnavailable={toCrossOut.length === 0}
            onClick={() => change(() => marks.add(toCrossOut))}
          >
            Cross out
          </Button>
          <StudyMenu match={match}>
            <Button
              isQuiet
              icon="new"
              isUnavailable={marked.length === 0}
              onClick={() => change(marks.clear)}
            >
              Clear
            </Button>
          </StudyMenu>
        </>
      }
    />
  );
}
