import { defineConfig } from 'rolldown';

// One CommonJS file a command, which is what Node starts fastest.
export default defineConfig(
  ['days-of-the-year', 'nim-game'].map((command) => ({
    input: `src/bin/${command}.ts`,
    platform: 'node',
    output: {
      dir: 'dist',
      format: 'cjs',
      entryFileNames: `${command}.cjs`,
      chunkFileNames: `${command}.[name].cjs`,
      minify: true,
    },
  })),
);
