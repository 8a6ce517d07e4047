import { layOut } from '@last-move/inspector/layout';
import { Inspector, type Draw } from '@last-move/inspector/view';
import { useAtom } from '@xstate/store-react';
import ELK from 'elkjs/lib/elk-api.js';
import workerUrl from 'elkjs/lib/elk-worker.min.js?url';
import type { ReactNode } from 'react';
import { Masthead } from '../ui/Masthead.tsx';
import { PageTitle } from '../ui/PageTitle.tsx';
import type { Connection, Source } from './source.ts';
import { StatelyButton } from './StatelyButton.tsx';
import './inspector-page.css';

const NEWS: Record<Connection, string> = {
  connecting: 'Connecting…',
  program: 'Following your program.',
  lost: 'Your program is not answering. It may have been stopped.',
  ended: 'Your program has ended. Its history stays here until you reload.',
  app: 'Following your app.',
  alone: 'No app has opened this page.',
};

const LAYOUT_SECONDS = 10;

// In a worker, a long layout leaves the page free to answer, and can be stopped.
let elk = new ELK({ workerUrl });

const draw: Draw = (outline) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      elk.terminateWorker();
      elk = new ELK({ workerUrl });
      reject(new Error(`Its arrows were too tangled to lay out in ${LAYOUT_SECONDS} seconds.`));
    }, LAYOUT_SECONDS * 1000);
    void layOut(outline, elk)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });

function HowToConnect(): ReactNode {
  return (
    <div className="stack">
      <p>Your app opens this page by itself. Give its address to Stately's library:</p>
      <pre className="card padded">
        {`const inspector = createBrowserInspector({ url: '${location.origin}/' });\ncreateActor(chart, { inspect: withMicrosteps(inspector.inspect) }).start();`}
      </pre>
      <p>
        <code>withMicrosteps</code>, from <code>last-move/inspect</code>, is optional. It adds each
        transition, and the states that are left at once.
      </p>
      <p>If no window opens, allow pop-ups for your app, and reload it.</p>
    </div>
  );
}

export function InspectorPage({ source }: { source: Source }): ReactNode {
  const connection = useAtom(source.connection);
  const trace = useAtom(source.trace);
  const waiting =
    connection === 'alone' ? <HowToConnect /> : <p>A chart will appear when an actor starts.</p>;
  return (
    <>
      <Masthead>
        <div className="watch-heading">
          <PageTitle>Inspector</PageTitle>
          <p className="aside" role="status">
            {NEWS[connection]}
          </p>
        </div>
      </Masthead>
      <main className="watch">
        {trace.actors.length === 0 && waiting}
        <Inspector trace={trace} draw={draw}>
          <StatelyButton trace={trace} />
        </Inspector>
      </main>
    </>
  );
}
