type Place = [x: number, y: number];

/** A few of a chart's states, placed by its author. Each stands for every state of that name. */
export interface Overview {
  /** `at` is the middle of a state, or of an arrow's label. */
  states: { name: string; note: string; at: Place }[];
  /** An arrow is straight, unless it has corners to go round. */
  arrows: { from: string; to: string; label: string[]; at: Place; corners?: Place[] }[];
}
