import {
  createTracer,
  heldMatch,
  presenterChart,
  scoreAfter,
  withStep,
  type Inspect,
  type Table,
  type GameEvent,
  type Line,
  type Macrostep,
  type Match,
  type News,
  type Question,
  type Score,
  type Seating,
} from '@last-move/engine';
import { createActor } from 'xstate';
import { createSignal, type Signal } from '../app/signal.ts';

/** The game as far as the player has been told it. */
export interface Shown<Setup extends Seating = Seating, Position = unknown> {
  match: Match<Setup, Position>;
  /** With the computer's move, even while that is held back. */
  latest: Match;
  question: Question | undefined;
  lines: Line[];
  score: Score;
  isPausing: boolean;
  showsMap: boolean;
  can: (event: GameEvent) => boolean;
}

/** A table behind a presenter. It lives outside React, so no render can repeat a move. */
export interface PacedTable {
  shown: Signal<Shown>;
  /** Kept from the start, for a live view that is opened later. */
  history: Signal<Macrostep[]>;
  send: (event: GameEvent) => void;
  toggleMap: () => void;
  recount: () => void;
}

/** Nobody means to answer a position that they have not yet seen. */
const HEARD_IN_PAUSE: GameEvent['type'][] = ['UNDO', 'PEEK'];

export function openPacedTable(
  open: (inspect: Inspect) => Table,
  onChange?: (match: Match) => void,
): PacedTable {
  const history = createSignal<Macrostep[]>([]);
  const table = open(createTracer((step) => history.set(withStep(history.get(), step))));
  const presenter = createActor(presenterChart).start();
  let showsMap = false;

  function look(): Shown {
    const { context } = presenter.getSnapshot();
    const held = heldMatch(context);
    const match = held ?? table.match();
    return {
      match,
      latest: table.match(),
      question: table.question(),
      lines: context.told,
      score: held ? scoreAfter(table.score(), table.match(), -1) : table.score(),
      isPausing: held !== undefined,
      showsMap,
      can: (event) => (!held || HEARD_IN_PAUSE.includes(event.type)) && table.can(event),
    };
  }

  function present({ facts, lines }: News): void {
    // The map is help, so each new game starts without it.
    if (facts.some((fact) => fact.type === 'started' && fact.origin === 'rematch'))
      showsMap = false;
    onChange?.(table.match());
    presenter.send({ type: 'TELL', lines });
  }

  function send(event: GameEvent): void {
    if (look().can(event)) present(table.send(event));
  }

  present(table.opening);
  const shown = createSignal(look());
  presenter.subscribe(() => shown.set(look()));

  return {
    recount() {
      table.recount();
      shown.set(look());
    },
    shown,
    history,
    send,
    toggleMap() {
      if (!table.can({ type: 'PEEK' })) return;
      showsMap = !showsMap;
      if (showsMap) send({ type: 'PEEK' });
      else shown.set(look());
    },
  };
}
