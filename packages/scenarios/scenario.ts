// Dialogues for every front end to play. They are written from the briefs and the rulings, and
// import nothing: no expectation here comes from the code under test.

export type FrontEnd = 'strict' | 'terminal' | 'web';

export type Deed =
  | { type: 'ANSWER'; text: string }
  | { type: 'CHOOSE'; choice: string }
  | { type: 'MOVE'; move: string }
  | { type: 'WHY_NOT'; to: { day: number; month: number } | { skulls: number[] } }
  | { type: 'RECOUNT'; score: [number, number] }
  | { type: Press };

/** `WAIT` is no event: it lets the computer's pause pass. */
type Press =
  | 'BEGIN'
  | 'OPTIONS'
  | 'CANCEL'
  | 'UNDO'
  | 'REDO'
  | 'HINT'
  | 'PEEK'
  | 'HIDE_MAP'
  | 'REVIEW'
  | 'END_OF_INPUT'
  | 'WAIT';

/** What must hold after a deed. */
export interface Outcome {
  /** The standing question, or null if there is none. `turn` is the one that opens a turn of Days. */
  asks: string | null;
  /** The position, as in "5 January" or "3 skulls". */
  at: string;
  /** What the friendly front ends must say, in order. */
  tells?: RegExp[];
  /** What Nim's story must say before that. */
  story?: RegExp[];
  refused?: string;
  /** The seat to move, where a turn of Days begins. */
  turn?: number;
  winner?: number;
  score?: string;
  helped?: boolean;
}

export interface Step extends Outcome {
  deed: Deed;
}

export interface Scenario {
  name: string;
  game: 'days' | 'nim';
  setup: Record<string, unknown>;
  /** More input for the chart, in a scenario that no front end plays. */
  input?: { pause?: number; waitsForStory?: boolean; isPuzzle?: boolean };
  /** The front ends that cannot play it, and why. */
  except: Partial<Record<FrontEnd, string>>;
  opening: Outcome;
  steps: Step[];
  /** It gives a bad answer twice, and then a good one. */
  isLoop?: boolean;
}

export function step(
  deed: string | Deed,
  asks: string | null,
  at: string,
  more: Partial<Outcome> = {},
): Step {
  return {
    deed: typeof deed === 'string' ? { type: 'ANSWER', text: deed } : deed,
    asks,
    at,
    ...more,
  };
}

export const press = (type: Press) => ({ type });

export const NO_COACH = { strict: 'it has no coach' };
export const NO_POINTER = { strict: 'it has no pointer', terminal: 'it has no pointer' };
export const chartOnly = (why: string) => ({ strict: why, terminal: why, web: why });
