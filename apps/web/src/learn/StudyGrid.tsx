import { explainCell, type Cell, type Marked, type Study } from '@last-move/learning';
import { useLayoutEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import { ArrowGroup } from '../ui/ArrowGroup.tsx';
import { useElementSize } from '../ui/element-size.ts';
import './study.css';

export function shapeOf({ cells, columns, rowLabels }: Study): CSSProperties {
  const rows = Math.max(...cells.map(({ row }) => row)) + 1;
  return {
    '--rows': rows,
    '--columns': columns,
    '--label-length': Math.max(...cells.map(({ label }) => label.length)),
    '--labels': rowLabels.length > 0 ? 1.4 : 0,
  } as CSSProperties;
}

export function RowLabels({ study }: { study: Study }): ReactNode {
  return study.rowLabels.map((label, row) => (
    <b key={label} style={{ gridArea: `${row + 1} / 1` }} aria-hidden="true">
      {label}
    </b>
  ));
}

export const gridAreaOf = ({ row, column }: Cell): CSSProperties => ({
  gridArea: `${row + 1} / ${column + 2}`,
});

/** A curve from one cell to another, bowed so that it clears those between. One unit is a cell. */
function curve(from: Cell, to: Cell): string {
  const [dx, dy] = [to.column - from.column, to.row - from.row];
  const length = Math.hypot(dx, dy);
  const [alongX, alongY] = [dx / length, dy / length];
  const bow = Math.min(0.45 + length * 0.05, 0.8) * (dx < 0 ? -1 : 1);
  const point = (along: number, aside: number): string =>
    `${from.column + 0.5 + alongX * along - alongY * aside} ${from.row + 0.5 + alongY * along + alongX * aside}`;
  return `M${point(0.2, bow * 0.4)}Q${point(length / 2, bow * 1.4)} ${point(length - 0.25, bow * 0.4)}`;
}

interface StudyGridProps {
  study: Study;
  marked: Marked;
  chosen: Cell | undefined;
  explained: Cell | undefined;
  onChoose: (cell: Cell) => void;
}

export function StudyGrid({
  study,
  marked,
  chosen,
  explained,
  onChoose,
}: StudyGridProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const { height } = useElementSize(scroller);
  const { game, record } = study.match;
  const shape = shapeOf(study);
  const said = explained && { cell: explained, moves: explainCell(explained).moves };
  useLayoutEffect(() => {
    // With large text the stage scrolls too, and has the question and its answers at its top.
    scroller.current?.closest('.stage-frame')?.scrollTo(0, 0);
    // The last of these wins where the board is too small for all.
    for (const selector of ['[data-reached]', '[data-said]', '[aria-current]']) {
      scroller.current
        ?.querySelector(selector)
        ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    }
  }, [chosen, explained, height]);

  return (
    <div className="study card">
      <p>
        <strong>{game.words.summary(record.setup)}</strong> {study.note}
      </p>
      <div className="study-scroller" ref={scroller}>
        <ArrowGroup
          className="study-grid"
          style={shape}
          role="group"
          aria-label="The positions. Arrow keys choose one."
          home={chosen?.name ?? ''}
        >
          <RowLabels study={study} />
          {study.cells.map((cell) => {
            const mark = marked.includes(cell.name)
              ? cell.isSafe
                ? 'safe'
                : 'not safe'
              : undefined;
            return (
              <button
                key={cell.name}
                style={gridAreaOf(cell)}
                tabIndex={cell === (chosen ?? study.cells[0]) ? 0 : -1}
                aria-label={mark ? `${cell.name}, ${mark}` : cell.name}
                aria-current={cell === chosen || undefined}
                data-mark={mark}
                data-said={cell === said?.cell || undefined}
                data-reached={said?.moves.includes(cell) || undefined}
                onClick={() => onChoose(cell)}
              >
                {cell.label}
              </button>
            );
          })}
          <svg
            viewBox={`0 0 ${study.columns} ${Reflect.get(shape, '--rows')}`}
            preserveAspectRatio="none"
            aria-hidden="true"
          >
            <marker
              id="move-head"
              viewBox="0 0 10 10"
              refX="7"
              refY="5"
              markerWidth="4"
              markerHeight="4"
              orient="auto"
            >
              <path d="M0 0 10 5 0 10z" />
            </marker>
            {said?.moves.map((to) => (
              <path
                key={to.name}
                className="move"
                d={curve(said.cell, to)}
                markerEnd="url(#move-head)"
              />
            ))}
          </svg>
        </ArrowGroup>
      </div>
    </div>
  );
}
