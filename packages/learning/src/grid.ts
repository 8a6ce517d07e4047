/** Positions laid out for marking by hand. */
export interface Grid<Position = unknown> {
  /** What a learner must be told, if the grid is not simply every position of the game. */
  note?: string;
  rowLabels: string[];
  columns: number;
  /** From the end backwards. Rows and columns count from 0. */
  cells: { position: Position; label: string; row: number; column: number }[];
}
