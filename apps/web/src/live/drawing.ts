import type { OutlineEdge, OutlineState } from '@last-move/engine';

// A chart with its geometry, as `layout.ts` works it out when the app is built.

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** A line of text in a state: an entry action, or a transition that only acts. */
export interface Note {
  text: string;
  edge?: string;
}

export interface DrawnState extends Box, Omit<OutlineState, 'children'> {
  isParent: boolean;
  notes: Note[];
}

export interface DrawnArrow {
  /** The edge that it stands for. An arrow from an initial dot has an id of its own. */
  id: string;
  points: Point[];
  label?: Box & { text: string };
}

export interface Drawing {
  id: string;
  width: number;
  height: number;
  /** Parents come before their children. */
  states: DrawnState[];
  initialDots: Box[];
  arrows: DrawnArrow[];
  edges: OutlineEdge[];
}

/** The type is monospaced, so text can be measured without a browser. */
export const TYPE = { nameSize: 15, noteSize: 12, lineHeight: 15, nameHeight: 26, padding: 9 };

/** What sets a transition off, in statechart notation: `ANSWER`, `always [isOver]`. */
export function triggerOf({ event, guard, isFallback }: OutlineEdge): string {
  const condition = guard ?? (isFallback ? 'else' : null);
  return `${event ?? 'always'}${condition ? ` [${condition}]` : ''}`;
}
