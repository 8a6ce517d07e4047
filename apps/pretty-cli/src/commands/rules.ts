import { GAMES, allows, newRecord, replay, type Help, type Match } from '@last-move/engine';
import { listOf } from '@last-move/engine/text';
import { describeExamples, hasMap } from '../games/index.ts';
import { describeRules } from '../rules.ts';
import type { Screen } from '../screen/screen.ts';

const WORDS_FOR_HELP: [Help, string][] = [
  ['hints', 'hint (up to three times)'],
  ['undo', 'undo, redo'],
  ['map', 'map (to see the winning moves)'],
];

const offers = ({ game, record }: Match, help: Help): boolean =>
  allows(record.setup, help) && (help !== 'map' || hasMap(game));

export function showRules(
  screen: Screen,
  matches: Match[] = GAMES.map((game) => replay(game, newRecord(game))),
): void {
  for (const match of matches)
    screen.say(`${match.game.title}\n${describeRules(match)}${describeExamples(match)}`, 'coach');
  const helps = WORDS_FOR_HELP.flatMap(([help, words]) =>
    matches.some((match) => offers(match, help)) ? words : [],
  );
  screen.say(`While you play, type ${listOf([...helps, 'rules', 'quit'])}.`);
}
