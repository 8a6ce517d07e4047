import type { CSSProperties, ReactNode } from 'react';
import { DOT_RADIUS, TYPE, type DrawnArrow, type DrawnState, type Sketch } from './drawing.ts';

/** The way that one event has taken so far. */
export interface Highlight {
  edges: string[];
  states: string[];
  /** The state that the chart is in, unless the diagram leaves that state out. */
  current?: string;
}

const classes = (...names: (string | false | undefined)[]): string =>
  names.filter(Boolean).join(' ');

/** The style sheet lights each part of the way in turn. */
const inTurn = (order: number): CSSProperties | undefined =>
  order < 0 ? undefined : ({ '--order': order } as CSSProperties);

function State({ state, highlight }: { state: DrawnState; highlight: Highlight }): ReactNode {
  const { id, x, y, width, height } = state;
  const { current = '' } = highlight;
  const order = highlight.states.lastIndexOf(id);
  const className = classes(
    'state',
    state.isParent && 'parent',
    state.prompt && 'question',
    id === '' && 'root',
    state.isPassing && 'passing',
    order >= 0 && 'passed',
    `${current}.`.startsWith(`${id}.`) && id !== '' && 'active',
  );
  return (
    <g className={className} data-state={id} style={inTurn(order)}>
      <rect x={x} y={y} width={width} height={height} rx="8" />
      {state.isFinal && <rect x={x + 3} y={y + 3} width={width - 6} height={height - 6} rx="5" />}
      <text className="name" x={x + TYPE.padding} y={y + 16.5} fontSize={TYPE.nameSize}>
        {state.name}
      </text>
      {state.notes.map(({ text, edge = '', isPrompt }, line) => (
        <text
          key={text}
          className={classes(
            isPrompt ? 'prompt' : 'note',
            highlight.edges.includes(edge) && 'taken',
          )}
          x={x + TYPE.padding}
          y={y + TYPE.nameHeight + 8 + line * TYPE.lineHeight}
        >
          {text}
        </text>
      ))}
    </g>
  );
}

function Arrow({ arrow, highlight }: { arrow: DrawnArrow; highlight: Highlight }): ReactNode {
  const { points, label, lines } = arrow;
  const path = points.map(({ x, y }) => `${x},${y}`).join(' ');
  const order = highlight.edges.findLastIndex((taken) => lines.some(({ edge }) => edge === taken));
  return (
    <g className={classes('arrow', order >= 0 && 'taken')} style={inTurn(order)}>
      <polyline points={path} markerEnd={order >= 0 ? 'url(#taken-head)' : 'url(#head)'} />
      {label && <rect {...label} rx="3" />}
      {label &&
        lines.map(({ text, edge }, line) => (
          <text
            key={line}
            className={classes('trigger', highlight.edges.includes(edge) && 'taken')}
            x={label.x + label.width / 2}
            y={label.y + 11 + line * TYPE.lineHeight}
          >
            {text}
          </text>
        ))}
      {order >= 0 && (
        <circle className="traveller" r={DOT_RADIUS} style={{ offsetPath: `path("M${path}")` }} />
      )}
    </g>
  );
}

/** The inside of an `svg`, so that the live view and the docs can each frame it. */
export function Diagram({
  drawing,
  highlight,
}: {
  drawing: Sketch;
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
          markerWidth="8"
          markerHeight="8"
          markerUnits="userSpaceOnUse"
          orient="auto"
        >
          <path d="M0 0 10 5 0 10z" />
        </marker>
      ))}
      {drawing.states.map((state) => (
        <State key={state.id} state={state} highlight={highlight} />
      ))}
      {drawing.arrows.map((arrow, index) => (
        <Arrow key={index} arrow={arrow} highlight={highlight} />
      ))}
      {drawing.initialDots.map(({ x, y }) => (
        <circle key={`${x},${y}`} cx={x} cy={y} r={DOT_RADIUS} />
      ))}
    </g>
  );
}
