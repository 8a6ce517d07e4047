import { range } from '@last-move/engine/text';
import { useId, useLayoutEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import './ending.css';

interface EndingProps {
  isWin: boolean;
  headline: string;
  words: string;
  picture: ReactNode;
  /** The result, and what to do next. The primary button takes the focus. */
  children: ReactNode;
}

const LONG_HEADLINE = 20;

function Confetti(): ReactNode {
  return (
    <div className="confetti">
      {range(1, 18).map((piece) => (
        // Multiples of these two irrational numbers scatter evenly.
        <i
          key={piece}
          style={{ '--x': (piece * 0.7549) % 1, '--y': (piece * 0.5698) % 1 } as CSSProperties}
        />
      ))}
    </div>
  );
}

/** The end of a game or a puzzle, for a stage's `ending`. */
export function Ending({ isWin, headline, words, picture, children }: EndingProps): ReactNode {
  const [headlineId, wordsId] = [useId(), useId()];
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    panel.current?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
    panel.current?.closest('.stage-frame')?.scrollTo(0, 0);
  }, []);

  return (
    <section
      className="ending"
      data-win={isWin}
      aria-labelledby={headlineId}
      aria-describedby={wordsId}
    >
      <div className="ending-scene">
        {isWin && <Confetti />}
        <h2 id={headlineId} data-long={headline.length > LONG_HEADLINE}>
          {headline}
        </h2>
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it can scroll */}
        <p id={wordsId} className="talk" tabIndex={0}>
          {words}
        </p>
        <div className="figure">{picture}</div>
      </div>
      <div className="ending-panel" ref={panel}>
        {children}
      </div>
    </section>
  );
}
