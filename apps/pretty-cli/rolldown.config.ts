import { defineConfig } from 'rolldown';

export default defineConfig({
  input: { 'last-move': 'src/bin.ts' },
  platform: 'node',
  output: {
    dir: 'dist',
    cleanDir: true,
    format: 'cjs',
    entryFileNames: '[name].cjs',
    chunkFileNames: '[name].cjs',
    // Each command loads only its own chunks, and without starting Node's ES module loader.
    dynamicImportInCjs: false,
    minify: true,
  },
});
