import { isAboutRules, makeLink, type Match } from '@last-move/engine';
import {
  afterStep,
  isComplete,
  leadingToSafety,
  startWorking,
  studyOf,
  type Step,
  type Study,
  type Working,
} from '@last-move/engine/learning';
import { useEffect, useState, type ReactNode } from 'react';
import { amendEntry, currentEntry, showDialog } from '../app/history.ts';
import { navigate, playAddress } from '../app/router.ts';
import { Stage } from '../game/Stage.tsx';
import { ThreePlayers } from '../games/nim/ThreePlayers.tsx';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { RulesForm } from './RulesForm.tsx';
import { StudyGrid } from './StudyGrid.tsx';

const OPENING =
  'Start at the end. If you leave this for the other player, are you sure to win? Then it is safe.';
const CROSSED_OUT = 'Anything that leads to a safe one is not safe. What is the next safe one?';

function wordsFor(study: Study, working: Working): string {
  const words = working.said?.words ?? (working.marked.size > 0 ? CROSSED_OUT : OPENING);
  const tip =
    working.said?.cell.isSafe && !working.said.isWrong
      ? ' Cross out marks all that lead to it.'
      : '';
  return isComplete(study, working)
    ? `${working.said?.words ?? ''} You have found every safe one. Can you beat No Chance with them?`
    : words + tip;
}

export function BackwardsPage({ match }: { match: Match }): ReactNode {
  const [study] = useState(() => studyOf(match) as Study);
  const [working, setWorking] = useState(() => startWorking(study, currentEntry().marks));
  useEffect(
    () => amendEntry({ marks: [...working.marked].map(({ name }) => name) }),
    [working.marked],
  );
  const take = (step: Step): void => setWorking(afterStep(study, working, step));
  const { chosen, said } = working;
  const isDone = isComplete(study, working);

  return (
    <Stage
      title="Work it out"
      summary={match.game.words.summary(study.match.record.setup)}
      status={
        <p className="position" role="status">
          {isDone ? 'You have the pattern' : `Safe to leave ${chosen?.name}?`}
        </p>
      }
      board={
        <StudyGrid
          study={study}
          working={working}
          onChoose={(cell) => take({ type: 'choose', cell })}
        />
      }
      talk={
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it can scroll
        <div className="commentary reason" role="status" tabIndex={0}>
          <p data-about={said?.isWrong ? 'refused' : undefined}>{wordsFor(study, working)}</p>
        </div>
      }
      controls={
        <div className="controls">
          <div className="row">
            <Button
              isPrimary
              onClick={(click) =>
                isDone
                  ? click.detail < 2 && navigate(playAddress(study.match))
                  : take({ type: 'mark', isSafe: true })
              }
            >
              {isDone ? 'Play No Chance' : 'Safe'}
            </Button>
            <Button
              isPrimary={!isDone}
              isUnavailable={isDone}
              onClick={() => take({ type: 'mark', isSafe: false })}
            >
              Not safe
            </Button>
          </div>
          <div className="row">
            <Button isUnavailable={!chosen} onClick={() => take({ type: 'show' })}>
              Show the next one
            </Button>
          </div>
        </div>
      }
      tools={
        <>
          <Button
            icon="close"
            isUnavailable={leadingToSafety(study, working).length === 0}
            title="Cross out all that lead to a safe one"
            onClick={() => take({ type: 'cross-out' })}
          >
            Cross out
          </Button>
          <Button icon="undo" onClick={() => setWorking(startWorking(study))}>
            Clear
          </Button>
          <Button
            icon="options"
            aria-label="Change the rules"
            onClick={() => showDialog('Change the rules')}
          >
            Rules
          </Button>
          <Dialog title="Change the rules">
            <RulesForm
              match={match}
              asks={isAboutRules}
              action="Work it out"
              onSubmit={(other) => navigate(`#/backwards/${makeLink(other)}`)}
            />
          </Dialog>
          <Button
            icon="list"
            aria-label="Three players"
            onClick={() => showDialog('Nim for three')}
          >
            Three
          </Button>
          <Dialog title="Nim for three">
            <ThreePlayers />
          </Dialog>
        </>
      }
    />
  );
}
