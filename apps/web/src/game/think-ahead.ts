import { solveInPieces, type Rules } from '@last-move/engine';

const SLICE_MS = 6;

/** Solves the game while the player looks at it, so that no reply or hint has to. Returns a way to stop. */
export function thinkAhead(rules: Rules): () => void {
  const pieces = solveInPieces(rules);
  let timer = setTimeout(function think() {
    const until = performance.now() + SLICE_MS;
    while (performance.now() < until) if (pieces.next().done) return;
    timer = setTimeout(think);
  });
  return () => clearTimeout(timer);
}
