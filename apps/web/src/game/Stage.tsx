import type { ReactNode } from 'react';
import { PageTitle } from '../ui/PageTitle.tsx';
import './stage.css';

interface StageProps {
  title: string;
  summary: string;
  /** The position and whose turn it is. */
  status: ReactNode;
  board: ReactNode;
  /** What is said. It takes the room that is left, and scrolls. */
  talk: ReactNode;
  controls: ReactNode;
  tools: ReactNode;
  /** A second pane, which shares the viewport. */
  aside?: ReactNode;
}

/** The one layout of every page that shows a game. It always fits the viewport. */
export function Stage({
  title,
  summary,
  status,
  board,
  talk,
  controls,
  tools,
  aside,
}: StageProps): ReactNode {
  return (
    <div className="panes">
      <div className="stage-frame">
        <div className="stage">
          <div className="stage-heading">
            <PageTitle>{title}</PageTitle>
            <p className="aside">{summary}</p>
          </div>
          <div className="stage-status">{status}</div>
          <div className="stage-board">{board}</div>
          <div className="stage-talk card">{talk}</div>
          <div className="stage-controls">{controls}</div>
          <div className="stage-tools" role="group" aria-label="Tools">
            {tools}
          </div>
        </div>
      </div>
      {aside && <div className="pane">{aside}</div>}
    </div>
  );
}
