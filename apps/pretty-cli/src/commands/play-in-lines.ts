import { setTimeout } from 'node:timers/promises';
import { OWN_GAME, houseRulesOf, scoreLine, type Match, type Question } from '@last-move/engine';
import type { Puzzle } from '@last-move/learning';
import type { PlayView, RunningGame } from '@last-move/play';
import { drawingOf } from '../games/index.ts';
import { KEEP_OFFER, KEPT_BOTH, menuFor, possibleRequests, readReply } from '../requests.ts';
import { Leaving, type Screen } from '../screen/screen.ts';
import { reviewInLines } from './review-in-lines.ts';
import { showRules } from './rules.ts';

function ask(screen: Screen, view: PlayView, question: Question): Promise<string> {
  const words = question.choices
    ? menuFor(view, question.choices).map(({ value }) => value)
    : [...possibleRequests(view).map(({ value }) => value), 'rules', 'quit'];
  return screen.ask(drawingOf(view.match.game).prompt(question, view.match), words.join(', '));
}

async function show(screen: Screen, view: PlayView): Promise<void> {
  // XState reports a fault in a developer's game from a timer, and piped lines would outrun it.
  if (view.match.game.name === OWN_GAME) await setTimeout();
  const last = view.facts.at(-1);
  if (!last) return;
  const drawing = drawingOf(last.match.game);
  if (last.type === 'peeked' && drawing.answerKey)
    screen.draw(drawing.answerKey.draw(last.match, screen.width()));
  drawing.show(screen, view, last.match);
  // A puzzle, which asks nothing after its end, has no score.
  if (view.question && view.facts.some(({ type }) => type === 'won'))
    screen.say(scoreLine(view.match, view.score), 'result');
}

async function introduce(screen: Screen, view: PlayView, puzzle?: Puzzle): Promise<void> {
  const { game, record } = view.match;
  if (puzzle) screen.say(`${puzzle.chapter}: ${puzzle.title}`, 'result');
  if (puzzle || houseRulesOf(game, record.setup).length > 0)
    screen.say(game.words.summary(record.setup), 'coach');
  await show(screen, view);
  if (view.hasConflict) screen.say(KEEP_OFFER, 'coach');
}

/** Plays as a transcript until the player leaves. Resolves to a game to play next, if any. */
export async function playInLines(
  screen: Screen,
  running: RunningGame,
  puzzle?: Puzzle,
): Promise<Match | undefined> {
  await introduce(screen, running.view.get(), puzzle);
  for (;;) {
    const view = running.view.get();
    const { question, match } = view;
    if (!question) return undefined;
    const reply = await ask(screen, view, question).catch((error: unknown) => {
      const ranDry = error instanceof Leaving && error.isEndOfInput && !match.winner;
      throw ranDry ? new Error('The input ended before the game did.') : error;
    });
    const wish = readReply(reply, view);
    switch (wish.type) {
      case 'quit':
        return undefined;
      case 'review': {
        const retry = await reviewInLines(screen, match);
        if (retry) return retry;
        break;
      }
      case 'rules':
        showRules(screen, [match]);
        break;
      case 'keep':
        running.keepBoth();
        screen.say(KEPT_BOTH, 'result');
        break;
      case 'impossible':
        screen.say(wish.reason, 'refusal');
        break;
      case 'send':
        running.send(wish.event);
        await show(screen, running.view.get());
    }
  }
}
