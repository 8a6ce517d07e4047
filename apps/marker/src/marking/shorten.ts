import { FIRST_DATE, type CalendarDate } from '@last-move/engine/days';
import { messagesOf, travel, type Script } from '../cases/case.ts';

// Shorter games that reach the same fault. Both are played to the end.

/** Where a turn's answers begin and end, and the dates before and after it. */
interface TurnSpan {
  begin: number;
  end: number;
  from: CalendarDate;
  to: CalendarDate;
}

function faultyTurn(script: Script, answersRead: number): TurnSpan {
  const turns = messagesOf(script).filter(
    ({ fact }) => fact.type === 'turn' || fact.type === 'won',
  );
  const before = turns.findLast((turn) => turn.answersRead < answersRead) ?? turns[0];
  const after = turns.find((turn) => turn.answersRead >= answersRead);
  return {
    begin: before?.answersRead ?? 0,
    end: after?.answersRead ?? script.answers.length,
    from: before?.fact.match.position ?? FIRST_DATE,
    to: after?.fact.match.position ?? script.brief.setup.target,
  };
}

/** The same game as far as the fault, which must therefore show it again. */
export function cutShort(script: Script, answersRead: number): Script {
  const { end, to } = faultyTurn(script, answersRead);
  const { brief, start } = script;
  return {
    brief,
    start,
    answers: [...script.answers.slice(0, end), ...travel(to, brief.setup.target)],
  };
}

/** The quickest way to the faulty turn. Only a run can tell whether it shows the fault too. */
export function shortCut(script: Script, answersRead: number): Script {
  const { begin, end, from, to } = faultyTurn(script, answersRead);
  const { brief, start } = script;
  const turn = script.answers.slice(begin, end);
  return {
    brief,
    start,
    answers: [...travel(start ?? FIRST_DATE, from), ...turn, ...travel(to, brief.setup.target)],
  };
}
