import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { Rolldown } from 'vite';

/** Serves a page on loopback that runs one of this folder's scripts. At `/framed`, it has a frame too. */
export async function serveScript(file: string, cleanUps: (() => void)[]) {
  const { build } = await import('vite');
  const { output } = (await build({
    configFile: false,
    logLevel: 'silent',
    build: {
      write: false,
      rolldownOptions: { input: fileURLToPath(new URL(file, import.meta.url)) },
    },
  })) as Rolldown.RolldownOutput;
  const visits: string[] = [];
  const server = createServer(({ url = '' }, response) => {
    visits.push(url);
    const frame = url.startsWith('/framed') ? '<iframe width="1200" height="700"></iframe>' : '';
    response.setHeader('Content-Type', url === '/script.js' ? 'text/javascript' : 'text/html');
    response.end(
      url === '/script.js'
        ? output[0].code
        : `${frame}<script type="module" src="/script.js"></script>`,
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  cleanUps.push(() => server.close().closeAllConnections());
  return { visits, address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}
