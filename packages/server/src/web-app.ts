import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { isIPv4, type AddressInfo } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';
import { join } from 'node:path';
import serveStatic from 'serve-static';

const LOOPBACK = '127.0.0.1';

const EVERY_INTERFACE = '0.0.0.0';

const HEADERS = new Map([
  ['Cache-Control', 'no-cache'],
  ['X-Content-Type-Options', 'nosniff'],
]);

interface Options {
  /** The built web app. */
  folder?: string;
  /** 0 picks a free one. */
  port: number;
  /** Lets the local network in too. */
  isShared?: boolean;
  /** Lets another site's page show it in a frame. */
  isEmbeddable?: boolean;
  /** Gets each request first, and calls `next` to leave it to the files. */
  intercept?: (request: IncomingMessage, response: ServerResponse, next: () => void) => void;
}

export interface Served {
  address: string;
  /** Where the local network finds it, if it is shared. */
  networkAddresses: string[];
  server: Server;
}

/** This code runs bundled in the `dist` of some app or package, in the checkout and the package alike. */
function builtApp(): string {
  return join(import.meta.dirname, '..', '..', '..', 'apps', 'web', 'dist');
}

/** Another site's page can reach loopback too, directly or through a name that it points here. */
function isOurOwn({ headers: { host = '', origin } }: IncomingMessage, isShared: boolean): boolean {
  const name = host.replace(/:\d+$/, '').toLowerCase();
  const machine = hostname().toLowerCase();
  const isOnTheNetwork = isIPv4(name) || [machine, `${machine}.local`].includes(name);
  const isKnown = name === LOOPBACK || name === 'localhost' || (isShared && isOnTheNetwork);
  return isKnown && (origin === undefined || origin === `http://${host}`);
}

function explain({ code, message }: NodeJS.ErrnoException, port: number): string {
  const advice = 'Choose another with --port N, where 0 picks a free one.';
  if (code === 'EADDRINUSE') return `Port ${port} is already in use. ${advice}`;
  return code === 'EACCES' ? `You may not use port ${port}. ${advice}` : message;
}

/** Serves the folder, read-only, to this machine alone unless it is shared. */
export async function serveWebApp({
  folder = builtApp(),
  port,
  isShared = false,
  isEmbeddable = false,
  intercept,
}: Options): Promise<Served> {
  if (!existsSync(folder))
    throw new Error(`The web app is missing from ${folder}. Build it first.`);
  const serve = serveStatic(folder, { cacheControl: false, redirect: false });

  function files(request: IncomingMessage, response: ServerResponse): void {
    // Some programs escape the # of a link, which makes the game part of the path.
    const escapedHash = /^\/(?:index\.html)?%23([\x21-\x7e]*)$/.exec(request.url ?? '');
    if (escapedHash) response.writeHead(302, { Location: `/#${escapedHash[1]}` }).end();
    else {
      serve(request, response, (error) => {
        if (response.headersSent) response.destroy();
        else response.writeHead(error?.statusCode ?? 404).end();
      });
    }
  }

  const policy = `default-src 'self'${isEmbeddable ? '' : "; frame-ancestors 'none'"}`;
  const server = createServer((request, response) => {
    response.setHeaders(HEADERS).setHeader('Content-Security-Policy', policy);
    if (!isOurOwn(request, isShared)) response.writeHead(403).end('Foreign Host or Origin.');
    else if (!['GET', 'HEAD'].includes(request.method ?? '')) response.writeHead(405).end();
    else if (intercept) intercept(request, response, () => files(request, response));
    else files(request, response);
  });
  try {
    await once(server.listen(port, isShared ? EVERY_INTERFACE : LOOPBACK), 'listening');
  } catch (error) {
    throw new Error(explain(error as NodeJS.ErrnoException, port), { cause: error });
  }
  const addressAt = (host: string): string =>
    `http://${host}:${(server.address() as AddressInfo).port}/`;
  const interfaces = isShared
    ? Object.values(networkInterfaces()).flatMap((each) => each ?? [])
    : [];
  const outward = interfaces.filter(({ family, internal }) => family === 'IPv4' && !internal);
  return {
    server,
    address: addressAt(LOOPBACK),
    networkAddresses: outward.map(({ address }) => addressAt(address)),
  };
}
