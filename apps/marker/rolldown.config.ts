import { defineConfig } from 'rolldown';

export default defineConfig({
  input: 'src/bin.ts',
  platform: 'node',
  output: { file: 'dist/days-marker.cjs', format: 'cjs', minify: true },
});
