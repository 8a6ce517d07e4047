import type { CSSProperties, ReactNode } from 'react';
import { TYPE, type Drawing, type DrawnArrow, type DrawnState } from './drawing.ts';

/** The way that one event has taken so far. */
export interface Highlight {
  edges: string[];
  states: string[];
}

const classes = (...names: (string | false)[]): string => names.filter(Boolean).join(' ');

/** The style sheet lights each part of the way in turn. */
const inTurn = (order: number): CSSProperties | undefined =>
  order < 0 ? undefined : ({ '--order': order } as CSSProperties);

function State({ state, highlight }: { state: DrawnState; highlight: Highlight }): ReactNode {
  const { id, x, y, width, height } = state;
  const current = highlight.states.at(-1) ?? '';
  const order = highlight.states.lastIndexOf(id);
  const className = classes(
    'state',
    state.isParent && 'parent',
    state.isPassing && 'passing',
    order >= 0 && 'passed',
    (current === id || current.startsWith(`${id}.`)) && 'active',
  );
  return (
    <g className={className} data-state={id} style={inTurn(order)}>
      <rect x={x} y={y} width={width} height={height} rx="9" />
      {state.isFinal && <rect x={x + 3} y={y + 3} width={width - 6} height={height - 6} rx="6" />}
      <text className="name" x={x + TYPE.padding} y={y + 20} fontSize={TYPE.nameSize}>
        {state.name}
      </text>
      {state.notes.map(({ text, edge = '' }, line) => (
        <text
          key={text}
          className={classes('note', highlight.edges.includes(edge) && 'taken')}
          x={x + TYPE.padding}
          y={y + TYPE.nameHeight + 10 + line * TYPE.lineHeight}
        >
          {text.replaceAll(' ', '\u00a0')}
        </text>
      ))}
    </g>
  );
}

function Arrow({
  arrow: { id, points, label },
  order,
}: {
  arrow: DrawnArrow;
  order: number;
}): ReactNode {
  return (
    <g className={classes('arrow', order >= 0 && 'taken')} data-edge={id} style={inTurn(order)}>
      <polyline
        points={points.map(({ x, y }) => `${x},${y}`).join(' ')}
        markerEnd={order >= 0 ? 'url(#taken-head)' : 'url(#head)'}
      />
      {label && <rect x={label.x} y={label.y} width={label.width} height={label.height} rx="4" />}
      {label && (
        <text className="trigger" x={label.x + 4} y={label.y + 13}>
          {label.text}
        </text>
      )}
    </g>
  );
}

/** The inside of an `svg`, so that the live view and the docs can each frame it. */
export function Diagram({
  drawing,
  highlight,
}: {
  drawing: Drawing;
  highlight: Highlight;
}): ReactNode {
  return (
    <g className="diagram" fontSize={TYPE.noteSize}>
      {['head', 'taken-head'].map((id) => (
        <marker
          key={id}
          id={id}
          viewBox="0 0 10 10"
          refX="9"
          refY="5"
          markerWidth="10"
          markerHeight="10"
          markerUnits="userSpaceOnUse"
          orient="auto"
        >
          <path d="M0 0 10 5 0 10z" />
        </marker>
      ))}
      {drawing.states.map((state) => (
        <State key={state.id} state={state} highlight={highlight} />
      ))}
      {drawing.initialDots.map(({ x, y, width }) => (
        <circle key={`${x},${y}`} cx={x + width / 2} cy={y + width / 2} r={width / 2} />
      ))}
      {drawing.arrows.map((arrow) => (
        <Arrow key={arrow.id} arrow={arrow} order={highlight.edges.lastIndexOf(arrow.id)} />
      ))}
    </g>
  );
}
