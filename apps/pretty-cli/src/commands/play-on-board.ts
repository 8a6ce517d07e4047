import type { Match } from '@last-move/engine';
import { climbAfter, startStep } from '@last-move/learning';
import type { RunningGame, Saves } from '@last-move/play';
import { waitFor } from 'xstate';
import {
  afterEvent,
  openingState,
  refreshed,
  wishOf,
  withClimb,
  withNote,
} from '../board/answers.ts';
import { drawFrame, drawLastFrame } from '../board/frame.ts';
import { helpWithGame, showHelp } from '../board/help.ts';
import { layoutOf } from '../board/layout.ts';
import { afterKey, isTellingStory, type BoardState, type Occasion } from '../board/state.ts';
import { KEPT_BOTH } from '../requests.ts';
import { unlessBack } from '../screen/menus.ts';
import type { DrawFrame, FullScreen, ScreenWithWindow } from '../screen/screen.ts';
import { reviewOnBoard } from './review-on-board.ts';

export interface NextGame {
  match: Match;
  isOnLadder?: boolean;
}

/** The second half of a double press comes within this time. */
const DOUBLE_PRESS_MS = 300;

function nextStepOf({ view, climb }: BoardState): NextGame | undefined {
  const { setup } = view.match.record;
  return climb?.next && { match: startStep(climb.ladder, climb.next, setup), isOnLadder: true };
}

/** Plays on the full screen until the player leaves. Resolves to a game to play next, if any. */
export function playOnBoard(
  screen: ScreenWithWindow,
  saves: Saves,
  running: RunningGame,
  occasion: Occasion,
): Promise<NextGame | undefined> {
  let state = openingState(running.view.get(), occasion);
  const draw: DrawFrame = (size, typed) => drawFrame(state, size, typed);

  /** The key that ends the story does nothing else, and nor does the rest of a word that it began. */
  async function tellStory(window: FullScreen): Promise<void> {
    const key = await window.readKey(draw);
    if (key === '?') return showHelp(window, helpWithGame(state.view));
    if (key === 'tab') return void (state = { ...state, page: state.page + 1 });
    state = { ...state, messages: [] };
    await window.showUntil(draw, new Promise((done) => setTimeout(done, DOUBLE_PRESS_MS)));
    if (key !== 'return') window.forgetKeys();
    state = afterEvent(state, running, { type: 'BEGIN' });
  }

  async function waitForComputer(window: FullScreen): Promise<void> {
    const hasMoved = waitFor(running.actor, (now) => !now.hasTag('thinking'));
    await window.showUntil(draw, hasMoved);
    state = refreshed(state, running);
  }

  /** Escape backs out of a question that can be cancelled, before it backs out of the game. */
  async function readAnswer(window: FullScreen): Promise<string> {
    const warnings = window.takeWarnings().map((text) => ({ text, tone: 'refusal' as const }));
    state = withClimb(state, climbAfter(state.view, saves));
    state = { ...state, messages: [...state.messages, ...warnings] };
    const line = window.readLine(draw, (key, size) => {
      state = afterKey(state, key, layoutOf(size).width);
    });
    return state.view.can.CANCEL ? ((await unlessBack(line)) ?? 'cancel') : line;
  }

  async function takeTurns(window: FullScreen): Promise<NextGame | undefined> {
    for (;;) {
      while (isTellingStory(state.view)) await tellStory(window);
      if (state.view.isPausing) await waitForComputer(window);
      if (!state.view.question) return undefined;

      const typed = await readAnswer(window);
      const wish = wishOf(state, typed);
      switch (wish.type) {
        case 'quit':
          return undefined;
        case 'next-step':
          return nextStepOf(state);
        case 'review': {
          const retry = await unlessBack(reviewOnBoard(window, state.view.match));
          if (retry) return { match: retry, isOnLadder: occasion.isOnLadder };
          break;
        }
        case 'rules':
          await showHelp(window, helpWithGame(state.view));
          break;
        case 'keep':
          running.keepBoth();
          state = withNote(refreshed(state, running), { text: KEPT_BOTH, tone: 'result' });
          break;
        case 'impossible':
          state = withNote(state, { text: wish.reason, tone: 'refusal' });
          break;
        case 'send':
          state = afterEvent(state, running, wish.event);
      }
    }
  }

  return screen
    .withFullScreen(takeTurns)
    .finally(() => screen.draw(drawLastFrame(state, screen.width())));
}
