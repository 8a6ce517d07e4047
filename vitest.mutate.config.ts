import { defineConfig } from 'vitest/config';

// The tests that `pnpm mutate` sets against each mutant: the quick ones that run the source.
export default defineConfig({
  test: {
    include: [
      'packages/engine/test/{scenarios,bad-answers,charts,every-chart,rules,house-rules,typed-date}.test.ts',
      'packages/play/test/{class-limits,running-game,saves,backup}.test.ts',
      'packages/learning/test/learning.test.ts',
    ],
    testNamePattern:
      /^(?!.*(given any text|any set-up|is beaten in Days|have one for each day|can each be won))/,
    isolate: false,
  },
});
