import { createMachine, type AnyStateMachine } from 'xstate';

/** Groups of ten states, in which each state leads to the next and to one more, chosen by rule. */
export function largeChart(size: number): AnyStateMachine {
  const stateAt = (group: number, place: number): object => ({
    id: `s${group * 9 + place}`,
    on: {
      NEXT: `step${(place + 1) % 9}`,
      // One state in each group jumps to a state inside another group.
      JUMP:
        place === 4 ? `#s${((group * 3 + 1) % (size / 10)) * 9}` : `step${(place * 4 + group) % 9}`,
    },
  });
  const groups = Array.from({ length: size / 10 }, (_, group) => [
    `group${group}`,
    {
      initial: 'step0',
      on: { SKIP: `group${(group + 1) % (size / 10)}` },
      states: Object.fromEntries(
        Array.from({ length: 9 }, (_, place) => [`step${place}`, stateAt(group, place)]),
      ),
    },
  ]);
  return createMachine({
    id: 'large',
    initial: 'group0',
    states: Object.fromEntries(groups) as never,
  });
}
