export { serveWebApp, type Served } from './web-app.ts';
