import type { ReactNode } from 'react';
import type { Scenery } from '../games/drawing.ts';
import { LinkButton } from '../ui/Button.tsx';
import { PageTitle } from '../ui/PageTitle.tsx';
import './stage.css';

interface StageProps {
  title: string;
  subtitle: string;
  /** Where the arrow beside the title leads. */
  back?: { href: string; label: string };
  /** Something small, at the other end of the title's bar. */
  badge?: ReactNode;
  scenery?: Scenery;
  /** A picture, which the status and the talk stand beside. */
  figure?: ReactNode;
  /** The headline: whose turn it is, or the question to answer. */
  status: ReactNode;
  talk: ReactNode;
  board: ReactNode;
  /** A list that goes with the board: beside it on a laptop, and under it on a phone. */
  notes?: ReactNode;
  controls?: ReactNode;
  /** A few quiet buttons: in the title's bar on a laptop, and at the foot of a phone. */
  tools: ReactNode;
  /** It covers all but the way back and the tools. */
  ending?: ReactNode;
  /** A second pane, which takes half of the window or more. */
  aside?: ReactNode;
}

const HOME = { href: '#/', label: 'Home' };

/** Large text scrolls both a `.talk` box and the stage. Each new message is shown from its start. */
function followMessages(talk: HTMLElement | null): (() => void) | undefined {
  if (!talk) return undefined;
  const observer = new MutationObserver(() =>
    requestAnimationFrame(() => {
      const box = talk.querySelector('.stage-scene:not([inert]) .talk');
      box?.scrollTo(0, 0);
      box?.scrollIntoView({ block: 'nearest' });
    }),
  );
  observer.observe(talk, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['class'],
  });
  return () => observer.disconnect();
}

/** The layout of every page that shows a board. It fits the window, unless the text is very large. */
export function Stage(props: StageProps): ReactNode {
  const { title, subtitle, back = HOME, badge, scenery = 'hills', figure, status, talk } = props;
  const { board, notes, controls, tools, ending, aside } = props;
  const isOver = Boolean(ending);
  return (
    <main className="panes" data-split={Boolean(aside)}>
      <div className="stage-frame" data-scenery={scenery}>
        <div className="stage" data-over={isOver}>
          <div className="stage-bar">
            <LinkButton isQuiet icon="previous" href={back.href} aria-label={back.label} />
            <hgroup>
              <PageTitle>{title}</PageTitle>
              <p>{subtitle}</p>
            </hgroup>
            <div className="stage-badge">{badge}</div>
          </div>
          <div className="stage-scene horizon" data-has-figure={Boolean(figure)} inert={isOver}>
            {figure && <div className="stage-figure figure">{figure}</div>}
            <div className="stage-status">{status}</div>
            <div className="stage-talk" ref={followMessages}>
              {talk}
            </div>
          </div>
          <div className="stage-board" inert={isOver}>
            {board}
            {notes && <div className="stage-notes card">{notes}</div>}
          </div>
          <div className="stage-controls">{controls}</div>
          {ending}
          <div className="stage-tools" role="group" aria-label="Tools">
            {tools}
          </div>
        </div>
      </div>
      {aside && <div className="pane">{aside}</div>}
    </main>
  );
}
