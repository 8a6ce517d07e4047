import { defineConfig } from 'rolldown';

// The library. Its charts must be made by the user's own XState, so that alone is left out.
export default defineConfig({
  input: 'src/public.ts',
  external: ['xstate'],
  output: { dir: 'dist', cleanDir: true },
});
