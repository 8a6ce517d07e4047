import {
  autosave,
  coachWords,
  createTracer,
  withStep,
  type Fact,
  type GameActor,
  type GameEvent,
  type GameRecord,
  type Inspect,
  type Macrostep,
  type OpenedGame,
} from '@last-move/engine';
import { shelf } from '../app/shelf.ts';
import { createSignal, type Signal } from '../app/signal.ts';

export const PAUSE_MS = 900;
const MOST_LINES = 3;

export interface Line {
  /** New for each line, so that a repeated refusal is announced again. */
  key: number;
  text: string;
  about: Fact['type'];
}

export interface Telling<R extends GameRecord> {
  lines: Line[];
  /** During the computer's pause, the game as it stood before his move. */
  held: R | null;
}

/** A running chart, with its facts told at a human pace. */
export interface Sitting<R extends GameRecord, Actor extends GameActor<R> = GameActor<R>> {
  actor: Actor;
  telling: Signal<Telling<R>>;
  /** Kept from the start, for a live view that is opened later. */
  history: Signal<Macrostep[]>;
  send: (event: GameEvent) => void;
}

interface Seating<R extends GameRecord, Actor> {
  opened: OpenedGame<R>;
  createActor: (inspect: Inspect) => Actor;
  tell: (fact: Fact<R>) => string[];
  onChange: (game: OpenedGame) => void;
}

function coaching(fact: Fact): string[] {
  return fact.type === 'peeked'
    ? ['The map marks each position that is lost for the player to move.']
    : coachWords(fact);
}

/**
 * The chart answers at once, and the computer's move is saved with the human's. The pause only
 * delays the telling, so a reload in the middle of it can neither lose his move nor repeat it.
 */
export function sitDown<R extends GameRecord, Actor extends GameActor<R>>(
  seating: Seating<R, Actor>,
): Sitting<R, Actor> {
  const { opened, createActor, tell, onChange } = seating;
  const history = createSignal<Macrostep[]>([]);
  const actor = createActor(createTracer((step) => history.set(withStep(history.get(), step))));
  const telling = createSignal<Telling<R>>({ lines: [], held: null });
  const savedId = autosave(actor, shelf, opened);
  const untold: Fact<R>[] = [];
  let linesTold = 0;
  let pause: ReturnType<typeof setTimeout> | undefined;

  const linesOf = (facts: Fact<R>[]): Line[] =>
    facts.flatMap((fact) =>
      [...coaching(fact), ...tell(fact)].map((text) => ({
        key: linesTold++,
        text,
        about: fact.type,
      })),
    );

  function present(): void {
    const facts = untold.splice(0);
    const latest = facts.at(-1);
    if (!latest) return;
    onChange({ id: savedId(), record: latest.record });
    clearTimeout(pause);

    const his = facts.find((fact) => fact.type === 'moved' && fact.turn.player !== 'human');
    const later = his ? facts.splice(facts.indexOf(his)) : [];
    const lines = linesOf(facts);
    telling.set({
      lines,
      held: his ? { ...his.record, moves: his.record.moves.slice(0, -1) } : null,
    });
    if (!his) return;
    pause = setTimeout(() => {
      telling.set({ lines: [...lines, ...linesOf(later)].slice(-MOST_LINES), held: null });
    }, PAUSE_MS);
  }

  actor.on('*', (fact) => untold.push(fact));
  actor.start();
  present();
  return {
    actor,
    telling,
    history,
    send(event) {
      // Nobody means to answer a position that they have not yet seen.
      if (telling.get().held && (event.type === 'ANSWER' || event.type === 'HINT')) return;
      actor.send(event);
      present();
    },
  };
}
