export { serveWebApp, type Served } from './web-app.ts';
export { whileWatched } from './watch.ts';
export { serveForBrowsers } from './inspector.ts';
