import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import react from '@vitejs/plugin-react';
import { defineConfig, runnerImport, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** Lays the statecharts out from their definitions, on every build. */
function chartDrawings(): Plugin {
  const id = 'virtual:chart-drawings';
  return {
    name: 'chart-drawings',
    resolveId: (source) => (source === id ? `\0${id}` : null),
    async load(source) {
      if (source !== `\0${id}`) return null;
      const layout = await runnerImport<typeof import('./src/live/lay-out-games.ts')>(
        './src/live/lay-out-games.ts',
      );
      for (const file of layout.dependencies) this.addWatchFile(file);
      return `export default ${JSON.stringify(await layout.module.layOutGames())}`;
    },
  };
}

/** The inspector's page ships ELK, whose licence must go with it. */
function elkLicence(): Plugin {
  return {
    name: 'elk-licence',
    generateBundle() {
      const source = readFileSync(createRequire(import.meta.url).resolve('elkjs/LICENSE.md'));
      this.emitFile({ type: 'asset', fileName: 'ELK-LICENSE.md', source });
    },
  };
}

export default defineConfig({
  // Relative addresses and hash routes let one build work from any sub-path.
  base: './',
  build: {
    // The oldest browsers that work. Older iPads stay on Safari 16.
    target: ['safari16.4', 'ios16.4', 'chrome111', 'edge111', 'firefox125'],
    modulePreload: { polyfill: false },
    rolldownOptions: { input: ['index.html', 'inspector.html'] },
  },
  plugins: [
    react(),
    chartDrawings(),
    elkLicence(),
    VitePWA({
      injectRegister: false,
      registerType: 'prompt',
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,png,woff2}'],
        // The inspector's own page is for a command to serve, and has ELK in it.
        globIgnores: ['inspector.html', 'assets/{inspector,elk}-*'],
        ignoreURLParametersMatching: [/.*/],
        navigateFallback: null,
        clientsClaim: true,
      },
      manifest: {
        name: 'Last Move',
        short_name: 'Last Move',
        description: 'Days of the Year and Nim, with a coach',
        theme_color: '#24191a',
        background_color: '#f7f0e1',
        icons: [192, 512].map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: 'image/png',
        })),
      },
    }),
  ],
});
