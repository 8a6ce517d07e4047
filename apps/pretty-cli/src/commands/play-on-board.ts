import type { Match } from '@last-move/engine';
import { climbAfter, startStep, type Puzzle } from '@last-move/learning';
import type { RunningGame, Saves } from '@last-move/play';
import { waitFor } from 'xstate';
import {
  afterEvent,
  openingState,
  refreshed,
  wishOf,
  withHelp,
  withNote,
} from '../board/answers.ts';
import { drawFrame, drawLastFrame, frameWidth } from '../board/frame.ts';
import { afterKey, isTellingStory, type BoardState } from '../board/state.ts';
import type { DrawFrame, FullScreen, ScreenWithWindow } from '../screen/screen.ts';
import { review } from './review.ts';

function nextStepOf({ view, climb }: BoardState): Match | undefined {
  return climb?.next && startStep(climb.ladder, climb.next, view.match.record.setup.names[0]);
}

/** Plays on the full screen until the player leaves. Resolves to a game to play next, if any. */
export async function playOnBoard(
  screen: ScreenWithWindow,
  saves: Saves,
  running: RunningGame,
  puzzle?: Puzzle,
): Promise<Match | undefined> {
  let state = openingState(running.view.get(), puzzle);
  const draw: DrawFrame = (size, typed) => drawFrame(state, size, typed);

  async function takeTurns(window: FullScreen): Promise<'quit' | 'review' | 'next-step'> {
    for (;;) {
      while (isTellingStory(state.view)) {
        const key = await window.readKey(draw);
        state =
          key === 'tab'
            ? { ...state, page: state.page + 1 }
            : afterEvent(state, running, { type: 'BEGIN' });
      }
      if (state.view.isPausing) {
        await window.showUntil(
          draw,
          waitFor(running.actor, (now) => !now.hasTag('thinking')),
        );
        state = refreshed(state, running);
      }
      if (!state.view.question) return 'quit';
      const warnings = window.takeWarnings().map((text) => ({ text, tone: 'refusal' as const }));
      const climb = climbAfter(state.view, saves);
      state = { ...state, climb, messages: [...state.messages, ...warnings] };

      const typed = await window.readLine(draw, (key, size) => {
        state = afterKey(state, key, frameWidth(size));
      });
      const wish = wishOf(state, typed);
      if (wish.type === 'send') state = afterEvent(state, running, wish.event);
      else if (wish.type === 'rules') state = withHelp(state);
      else if (wish.type === 'impossible')
        state = withNote(state, { text: wish.reason, tone: 'refusal' });
      else return wish.type;
    }
  }

  for (;;) {
    const ending = await screen
      .withFullScreen(takeTurns)
      .finally(() => screen.draw(drawLastFrame(state, screen.width())));
    if (ending !== 'review') return ending === 'next-step' ? nextStepOf(state) : undefined;

    const retry = await review(screen, state.view.match);
    if (retry) return retry;
    const wish = await screen.choose('What next?', [
      { value: 'board', label: 'Back to the board' },
      { value: 'quit', label: 'Quit' },
    ]);
    if (wish === 'quit') return undefined;
  }
}
