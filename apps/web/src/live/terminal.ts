import { withStep, type Macrostep } from '@last-move/engine/inspect';
import { createAtom, type ReadonlyAtom } from '@xstate/store';

export type Connection = 'connecting' | 'live' | 'lost' | 'ended';

export interface Terminal {
  history: ReadonlyAtom<Macrostep[]>;
  connection: ReadonlyAtom<Connection>;
}

/** Listens to the game whose process served this page. Nothing is ever sent back. */
export function followTerminal(): Terminal {
  const history = createAtom<Macrostep[]>([]);
  const connection = createAtom<Connection>('connecting');
  const stream = new EventSource('events');

  stream.addEventListener('history', ({ data }: MessageEvent<string>) => {
    history.set(JSON.parse(data) as Macrostep[]);
    connection.set('live');
  });
  stream.addEventListener('step', ({ data }: MessageEvent<string>) => {
    history.set(withStep(history.get(), JSON.parse(data) as Macrostep));
  });
  stream.addEventListener('error', () => connection.set('lost'));
  stream.addEventListener('end', () => {
    stream.close();
    connection.set('ended');
  });
  return { history, connection };
}
