import { viewOf, type GameRecord, type View } from '@last-move/engine';
import { useSelector } from '@xstate/react';
import {
  createContext,
  memo,
  startTransition,
  use,
  useEffect,
  useMemo,
  useState,
  type ComponentType,
  type ReactNode,
} from 'react';
import { useSignal } from '../app/signal.ts';
import type { Line, Sitting } from './sitting.ts';
import { Watchable } from './Watchable.tsx';

export interface Shown<R extends GameRecord> {
  view: View<R>;
  /** The game as far as the player has been told it. */
  record: R;
  isPausing: boolean;
  lines: Line[];
}

export interface ScreenProps<R extends GameRecord, S extends Sitting<R> = Sitting<R>> {
  sitting: S;
  shown: Shown<R>;
}

const LatestRecord = createContext<GameRecord | null>(null);

/** For the pieces that show a move first. Outside a live game, it is the record given. */
export function useLatest<R extends GameRecord>(record: R): R {
  return (use(LatestRecord) as R | null) ?? record;
}

/** Unlike `useDeferredValue`, it starts no work until the urgent frame is on the screen. */
function useAfterPaint<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    let frame = requestAnimationFrame(() => {
      frame = requestAnimationFrame(() => startTransition(() => setSettled(value)));
    });
    return () => cancelAnimationFrame(frame);
  }, [value]);
  return settled;
}

/**
 * Connects a game's screen to its chart. A move is painted in two steps: at once the token or the
 * tossed skull, which use `useLatest`, and then the words and buttons, which cost far more.
 */
export function connect<R extends GameRecord, S extends Sitting<R>>(
  screen: ComponentType<ScreenProps<R, S>>,
): (props: { sitting: S }) => ReactNode {
  const Screen = memo(screen);
  return function Connected({ sitting }) {
    const view = useSelector(sitting.actor, viewOf<R>);
    const { lines, held } = useSignal(sitting.telling);
    const latest = useMemo(
      () => ({ view, record: held ?? view.record, isPausing: held !== null, lines }),
      [view, held, lines],
    );
    return (
      <LatestRecord value={latest.record}>
        <Watchable history={sitting.history}>
          <Screen sitting={sitting} shown={useAfterPaint(latest)} />
        </Watchable>
      </LatestRecord>
    );
  };
}
