import type { OutlineState } from '../outline/outline.ts';

// A chart with its geometry.

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Point, Size {}

/** A line of text, in a state or on an arrow. */
export interface Note {
  text: string;
  /** The transition that it describes, if any. */
  edge?: string;
  look?: 'description' | 'aside';
}

export interface DrawnState extends Box, Pick<OutlineState, 'id' | 'name' | 'type' | 'isPassing'> {
  notes: Note[];
}

/** It stands for every transition from one state to another. */
export interface DrawnArrow {
  edges: string[];
  points: Point[];
  label?: Box;
  lines: Note[];
}

export interface Drawing extends Size {
  /** Parents come before their children. */
  states: DrawnState[];
  initialDots: Point[];
  arrows: DrawnArrow[];
}

export const TYPE = { nameSize: 14, noteSize: 12, lineHeight: 14, nameHeight: 24, padding: 7 };

export const DOT_RADIUS = 5;

/** The type is monospaced, so it can be measured without a browser. Asian scripts are twice as wide. */
function widthOf(text: string, fontSize: number): number {
  return Math.ceil(text.replace(/[\u2e80-\ud7ff\uff00-\uffef]/g, '  ').length * fontSize * 0.605);
}

export function sizeOfLines(lines: Note[]): Size {
  const width = Math.max(0, ...lines.map(({ text }) => widthOf(text, TYPE.noteSize)));
  return { width, height: lines.length * TYPE.lineHeight };
}

/** The room that a state needs for its name and its notes. */
export function sizeOfHeading(name: string, notes: Note[]): Size {
  const { width, height } = sizeOfLines(notes);
  return {
    width: Math.max(width, widthOf(name, TYPE.nameSize)) + 2 * TYPE.padding,
    height: TYPE.nameHeight + (height && height + 4),
  };
}
