import {
  createDaysActor,
  dateName,
  describeTurn,
  explainDaysRefusal,
  nameOf,
  viewOf,
  whoseTurn,
  type DaysRecord,
} from '@last-move/engine';
import { describeReach, drawCalendar, drawDaysMap } from '../drawing/year.ts';
import type { Session } from '../session.ts';
import { AT_HAND, QUIT, REVIEW, UNDO, type Table } from './table.ts';

export function daysTable({ screen, inspect }: Session, record: DaysRecord): Table {
  const actor = createDaysActor({ record, firstQuestion: 'date' }, inspect);

  // Told under the calendar, which would push them off a screen of 24 rows.
  const moves: string[] = [];

  actor.on('*', (fact) => {
    if (fact.type === 'moved') moves.push(`${describeTurn(fact.record, fact.turn)}.`);
    if (fact.type === 'turn') {
      screen.draw(drawCalendar(fact.record, screen.width()));
      const news = [moves.splice(0).join(' '), describeReach(fact.position)];
      screen.say(news.join('\n').trim());
    }
    if (fact.type === 'refused') screen.say(explainDaysRefusal(fact.refusal), 'refusal');
    if (fact.type === 'won') {
      screen.say(
        [...moves.splice(0), `${nameOf(fact.record, fact.seat)} won!`].join('\n'),
        'result',
      );
    }
  });

  return {
    actor,
    drawMap: () => drawDaysMap(screen.width()),
    ask() {
      const { question, seat, position, canUndo } = viewOf(actor.getSnapshot());
      if (question) {
        return screen.ask(`${whoseTurn(record, seat)}. From ${dateName(position)} to?`, AT_HAND);
      }
      const again = { value: 'again', label: 'Play again' };
      return screen.choose('What next?', [again, REVIEW, ...(canUndo ? [UNDO] : []), QUIT]);
    },
  };
}
