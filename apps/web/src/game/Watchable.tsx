import type { Macrostep } from '@last-move/engine';
import type { ReactNode } from 'react';
import { createSignal, useSignal, type Signal } from '../app/signal.ts';
import { Button } from '../ui/Button.tsx';
import { onDemand } from '../ui/on-demand.tsx';

const LiveView = onDemand(async () => (await import('../live/LiveView.tsx')).LiveView);

/** Outlives each game, so that the chart stays open for the next. */
const isWatching = createSignal(false);

/** On a narrow screen the chart opens far below its button. */
function bringIntoSight(chart: HTMLElement | null): void {
  if (chart && chart.getBoundingClientRect().top > innerHeight) chart.scrollIntoView();
}

export function ChartSwitch(): ReactNode {
  const isOpen = useSignal(isWatching);
  return (
    <Button icon="chart" aria-pressed={isOpen} onClick={() => isWatching.set(!isOpen)}>
      Statechart
    </Button>
  );
}

/** A game, with its live statechart beside it when that is switched on. */
export function Watchable({
  history,
  children,
}: {
  history: Signal<Macrostep[]>;
  children: ReactNode;
}): ReactNode {
  const isOpen = useSignal(isWatching);
  return (
    <div className={isOpen ? 'watched' : undefined}>
      {children}
      {isOpen && (
        <div className="watched-chart" ref={bringIntoSight}>
          <LiveView history={history} />
        </div>
      )}
    </div>
  );
}
