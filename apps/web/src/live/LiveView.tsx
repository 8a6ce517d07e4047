import type { Recorder } from '@last-move/inspector';
import { Inspector, type Draw, type Drawing } from '@last-move/inspector/view';
import { useSyncExternalStore, type ReactNode } from 'react';
import drawings from 'virtual:chart-drawings';
import { StatelyButton } from './StatelyButton.tsx';

const draw: Draw = ({ root }) => Promise.resolve(drawings[root.name] as Drawing);

/** The Chart pane, beside a game's board. */
export function LiveView({ history }: { history: Recorder }): ReactNode {
  const trace = useSyncExternalStore(history.subscribe, history.get);
  return (
    <Inspector trace={trace} draw={draw}>
      <StatelyButton trace={trace} />
    </Inspector>
  );
}
