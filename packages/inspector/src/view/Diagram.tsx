import { memo, type CSSProperties, type ReactNode } from 'react';
import {
  DOT_RADIUS,
  TYPE,
  type Drawing,
  type DrawnArrow,
  type DrawnState,
  type Note,
  type Point,
} from '../layout/drawing.ts';
import { isWithin } from '../outline/outline.ts';
import type { Way } from './moments.ts';

/** How a shape is lit. An unlit shape gets the same props every time, so it is not drawn again. */
interface Light {
  /** Its place along the way, or -1. */
  order: number;
  /** The edges taken, if any of them is this shape's. */
  taken: string[] | undefined;
}

const classes = (...names: (string | false | undefined)[]): string =>
  names.filter(Boolean).join(' ');

/** The style sheet lights each part of the way in turn. */
const inTurn = (order: number): CSSProperties | undefined =>
  order < 0 ? undefined : ({ '--order': order } as CSSProperties);

function Lines({
  lines,
  x,
  y,
  taken,
}: Point & { lines: Note[] } & Pick<Light, 'taken'>): ReactNode {
  return lines.map(({ text, edge = '', look }, line) => (
    <text
      key={line}
      className={classes(look, taken?.includes(edge) && 'taken')}
      x={x}
      y={y + line * TYPE.lineHeight}
    >
      {text}
    </text>
  ));
}

const State = memo(function State(
  props: Light & { state: DrawnState; isActive: boolean },
): ReactNode {
  const { state, isActive, order, taken } = props;
  const { id, type, x, y, width, height } = state;
  const className = classes(
    'state',
    type,
    (type === 'compound' || type === 'parallel') && 'parent',
    id === '' && type !== 'atomic' && 'root',
    state.isPassing && 'passing',
    order >= 0 && 'passed',
    isActive && 'active',
  );
  return (
    <g className={className} data-state={id} style={inTurn(order)}>
      <rect x={x} y={y} width={width} height={height} rx={type === 'history' ? 18 : 8} />
      {type === 'final' && (
        <rect x={x + 3} y={y + 3} width={width - 6} height={height - 6} rx="5" />
      )}
      <text className="name" x={x + TYPE.padding} y={y + 16.5} fontSize={TYPE.nameSize}>
        {state.name}
      </text>
      <Lines lines={state.notes} x={x + TYPE.padding} y={y + TYPE.nameHeight + 8} taken={taken} />
    </g>
  );
});

const Arrow = memo(function Arrow({
  arrow,
  order,
  taken,
}: Light & { arrow: DrawnArrow }): ReactNode {
  const { points, label, lines } = arrow;
  const path = points.map(({ x, y }) => `${x},${y}`).join(' ');
  return (
    <g className={classes('arrow', taken && 'taken')} style={inTurn(order)}>
      <polyline points={path} markerEnd={taken ? 'url(#taken-head)' : 'url(#head)'} />
      {label && <rect {...label} rx="3" />}
      {label && (
        <Lines lines={lines} x={label.x + label.width / 2} y={label.y + 11} taken={taken} />
      )}
      {taken && (
        <circle className="traveller" r={DOT_RADIUS} style={{ offsetPath: `path("M${path}")` }} />
      )}
    </g>
  );
});

interface DiagramProps {
  drawing: Drawing;
  way: Way;
  /** Lit shapes have it in their keys, so that each new event's way is animated afresh. */
  eventId: number;
}

/** The inside of an `svg`, so that the inspector and the docs can each frame it. */
export function Diagram({ drawing, way, eventId }: DiagramProps): ReactNode {
  const keyOf = (index: number, order: number): string => `${index} ${order < 0 ? '' : eventId}`;
  const drawnEdges = way.edges.filter((id) =>
    drawing.arrows.some(({ edges }) => edges.includes(id)),
  );
  return (
    <g className="diagram" fontSize={TYPE.noteSize}>
      {['head', 'taken-head'].map((id) => (
        <marker
          key={id}
          id={id}
          viewBox="0 0 10 10"
          refX="9"
          refY="5"
          markerWidth="8"
          markerHeight="8"
          markerUnits="userSpaceOnUse"
          orient="auto"
        >
          <path d="M0 0 10 5 0 10z" />
        </marker>
      ))}
      {drawing.states.map((state, index) => {
        const order = way.states.lastIndexOf(state.id);
        const isActive = way.active.some((id) => isWithin(id, state.id));
        const hasActed = state.notes.some(({ edge = '' }) => way.edges.includes(edge));
        const light = { order, isActive, taken: hasActed ? way.edges : undefined };
        return <State key={keyOf(index, order)} state={state} {...light} />;
      })}
      {drawing.arrows.map((arrow, index) => {
        const order = drawnEdges.findLastIndex((id) => arrow.edges.includes(id));
        const light = { order, taken: order < 0 ? undefined : way.edges };
        return <Arrow key={keyOf(index, order)} arrow={arrow} {...light} />;
      })}
      {drawing.initialDots.map(({ x, y }) => (
        <circle key={`${x},${y}`} cx={x} cy={y} r={DOT_RADIUS} />
      ))}
    </g>
  );
}
