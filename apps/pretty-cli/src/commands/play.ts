import {
  gameNamed,
  openTable,
  replay,
  type Choice,
  type GameRecord,
  type Match,
  type News,
  type OpenedGame,
  type Question,
  type Table,
} from '@last-move/engine';
import { drawingOf } from '../games/index.ts';
import { Leaving, type Screen } from '../screen/screen.ts';
import type { Session } from '../session.ts';
import { eventFor, possibleRequests } from './requests.ts';
import { review } from './review.ts';
import { showRules } from './rules.ts';

const REVIEW: Choice = { value: 'review', label: 'Review the game' };
const QUIT: Choice = { value: 'quit', label: 'Quit' };

const isReviewable = (table: Table): boolean =>
  table.match().winner !== null && table.can({ type: 'REVIEW' });

function ask(screen: Screen, table: Table, question: Question): Promise<string> {
  const match = table.match();
  const drawing = drawingOf(match.game);
  const prompt = drawing.prompt(question, match);
  const requests = possibleRequests(table);
  if (!question.choices) {
    return screen.ask(prompt, [...requests.map(({ value }) => value), 'rules', 'quit'].join(', '));
  }
  const extras = requests.filter(({ value }) => value !== 'map');
  const choices = [...question.choices, ...(isReviewable(table) ? [REVIEW] : []), ...extras, QUIT];
  return drawing.judgesMenus ? screen.offer(prompt, choices) : screen.choose(prompt, choices);
}

function show(screen: Screen, news: News): void {
  const last = news.facts.at(-1);
  if (!last) return;
  const drawing = drawingOf(last.match.game);
  if (last.type === 'peeked') screen.draw(drawing.map(last.match, screen.width()));
  drawing.show(screen, news, last.match);
}

/** Passes replies to the chart until the player leaves. Resolves to a game to retry, if any. */
export async function relay(
  session: Session,
  table: Table,
  statesRules = false,
): Promise<Match | undefined> {
  const { screen } = session;
  const { game, record } = table.match();
  if (statesRules || game.words.houseRules(record.setup).length > 0)
    screen.say(game.words.summary(record.setup), 'coach');
  show(screen, table.opening);
  for (;;) {
    const question = table.question();
    if (!question) return undefined;
    const match = table.match();
    const reply = await ask(screen, table, question).catch((error: unknown) => {
      const ranDry = error instanceof Leaving && error.isEndOfInput && !match.winner;
      throw ranDry ? new Error('The input ended before the game did.') : error;
    });
    const word = reply.trim().toLowerCase();
    if (word === 'quit' || word === 'exit') return undefined;
    if (word === 'review' && isReviewable(table)) {
      const retry = await review(session, match);
      if (retry) return retry;
    } else if (word === 'rules' || word === 'help') {
      showRules(session, [match]);
    } else {
      const event = eventFor(reply, table);
      if (typeof event === 'string') screen.say(event, 'refusal');
      else show(screen, table.send(event));
    }
  }
}

export async function play(
  session: Session,
  opened: OpenedGame,
  ownName = opened.match.record.setup.names[0] ?? '',
): Promise<void> {
  const { screen, saves, inspect } = session;
  const table = openTable(gameNamed(opened.match.game.name), opened, { saves, ownName, inspect });
  let retry: Match | undefined;
  try {
    retry = await relay(session, table);
  } finally {
    if (!table.match().winner && table.key() && saves.isAllWritten()) {
      screen.say('The game is saved. Go on with: last-move resume');
    }
  }
  if (retry) await play(session, { match: retry }, ownName);
}

export function playNew(session: Session, record: GameRecord): Promise<void> {
  return play(session, { match: replay(gameNamed(record.game), record) });
}
