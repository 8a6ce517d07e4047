export const MAX_SKULLS = 50;

/** What is on the table: one pile, or a count for each row. */
export interface Pile {
  skulls: number | readonly number[];
}

export function hasRows({ skulls }: Pile): boolean {
  return typeof skulls !== 'number';
}

export function rowsOf({ skulls }: Pile): readonly number[] {
  return typeof skulls === 'number' ? [skulls] : skulls;
}

export function totalOf(pile: Pile): number {
  return rowsOf(pile).reduce((total, row) => total + row, 0);
}
