import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

export default defineConfig({
  // Relative addresses and hash routes let one build work from any sub-path.
  base: './',
  build: { modulePreload: { polyfill: false } },
  plugins: [
    react(),
    VitePWA({
      injectRegister: false,
      registerType: 'autoUpdate',
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,png,woff2}'],
        ignoreURLParametersMatching: [/.*/],
        navigateFallback: null,
        clientsClaim: true,
        skipWaiting: true,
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
