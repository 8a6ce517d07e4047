import type { Game } from '@last-move/engine';
import type { ReactNode } from 'react';
import { showDialog } from '../browser/history.ts';
import { drawingOf } from '../games/index.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';

// Each of these draws nothing for a game that has no thought question.

export function ThoughtQuestionButton({
  game,
  isQuiet,
}: {
  game: Game;
  isQuiet?: boolean;
}): ReactNode {
  const question = drawingOf(game).thoughtQuestion;
  return (
    question && (
      <Button isQuiet={isQuiet} icon="list" onClick={() => showDialog(question.title)}>
        {question.title}
      </Button>
    )
  );
}

export function ThoughtQuestionDialog({ game }: { game: Game }): ReactNode {
  const question = drawingOf(game).thoughtQuestion;
  return (
    question && (
      <Dialog title={question.title}>
        <question.Answer />
      </Dialog>
    )
  );
}
