import {
  CHOICE_LABELS,
  NIM_CHOICES,
  NIM_QUESTIONS,
  OPTIONS_TITLE,
  createNarrator,
  createNimActor,
  nimScoreBefore,
  optionsOpen,
  scoreLine,
  viewOf,
  type NimRecord,
  type OpenedGame,
} from '@last-move/engine';
import { drawNimMap, drawSkulls } from '../drawing/skulls.ts';
import type { Session } from '../session.ts';
import { AT_HAND, QUIT, REVIEW, UNDO, type Table } from './table.ts';

const LEAVE_MENU = { ...UNDO, label: 'Leave the options as they were' };

export function nimTable(
  { screen, store, inspect }: Session,
  opened: OpenedGame<NimRecord>,
): Table {
  const { record } = opened;
  const actor = createNimActor(
    { record, earlierScore: nimScoreBefore(store.list(), opened) },
    inspect,
  );
  const narrate = createNarrator(record.seed);

  actor.on('*', (fact) => {
    const tone = fact.type === 'refused' ? 'refusal' : 'plain';
    for (const paragraph of narrate(fact)) screen.say(paragraph, tone);
    const isBeforeHisOpening = fact.type === 'started' && fact.record.setup.first === 'computer';
    if (fact.type === 'turn' || (isBeforeHisOpening && fact.record.moves.length === 0)) {
      screen.draw(drawSkulls(fact.position.skulls, screen.width()));
    }
    if (fact.type === 'asked' && fact.question === 'skulls') screen.say(OPTIONS_TITLE, 'coach');
    if (fact.type === 'scored') screen.say(scoreLine(fact.score), 'result');
  });

  return {
    actor,
    drawMap: drawNimMap,
    ask() {
      const snapshot = actor.getSnapshot();
      const { question } = viewOf(snapshot);
      if (question === null) return Promise.resolve(QUIT.value);
      const text = NIM_QUESTIONS[question];
      if (question === 'skulls') return screen.ask(text, 'undo, quit');
      if (question === 'toss') {
        return screen.ask(text, optionsOpen(snapshot.context) ? `options, ${AT_HAND}` : AT_HAND);
      }
      const choices = NIM_CHOICES[question].map((value) => ({
        value,
        label: CHOICE_LABELS[value],
      }));
      const extras = question === 'again' ? [REVIEW, UNDO] : [LEAVE_MENU];
      return screen.offer(text, [...choices, ...extras, QUIT]);
    },
  };
}
