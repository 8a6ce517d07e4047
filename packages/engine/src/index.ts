export { randomSeed } from './chance.ts';
export { LEVELS, SIDES, parseMove, type Level } from './game.ts';
export { parseWholeNumber, range } from './numbers.ts';
export {
  humanHasMoved,
  newDaysRecord,
  newNimRecord,
  playerAt,
  positionOf,
  restarted,
  rewound,
  seatToMove,
  turnsOf,
  wasPlayed,
  winnerOf,
  type DaysRecord,
  type GameName,
  type GameRecord,
  type NimRecord,
  type Turn,
} from './record.ts';
export { countOf, encodingOf, printable, printableJson, quote } from './text.ts';
export {
  GAME_TITLES,
  describePosition,
  describeProgress,
  describeSetup,
  describeTurn,
  matchTitle,
  nameOf,
  whoseTurn,
} from './words.ts';

export type { Fact, GameActor, GameEvent, Inspect } from './chart/conversation.ts';
export { outlineOf, type Outline, type OutlineEdge, type OutlineState } from './chart/outline.ts';
export {
  HISTORY_LIMIT,
  createTracer,
  stateIdOf,
  withStep,
  type Macrostep,
  type Microstep,
} from './chart/trace.ts';
export { CHARTS } from './charts.ts';
export { isAsking, viewOf, type View } from './chart/view.ts';

export { judgeStart } from './days/answers.ts';
export { boardOf, pathOf, type BoardDate } from './days/board.ts';
export { briefText } from './days/brief.ts';
export {
  FIRST_DATE,
  LAST_DATE,
  daysIn,
  sameDate,
  shortMonthName,
  year,
  type CalendarDate,
} from './days/calendar.ts';
export { createDaysActor } from './days/chart.ts';
export { reachableDates, type DaysSetup } from './days/rules.ts';
export { DAYS_RULES, dateName, explainDaysRefusal } from './days/words.ts';

export { NIM_CHOICES, OPTIONS_ANSWER } from './nim/answers.ts';
export { createNimActor, optionsOpen, type NimActor } from './nim/chart.ts';
export { createNarrator, nimStory } from './nim/narrator.ts';
export {
  MAX_SKULLS,
  MAX_TOSS,
  MIN_SKULLS,
  NIM_DEFAULTS,
  toss,
  type NimSetup,
} from './nim/rules.ts';
export { periodOf, solveThreePlayerNim } from './nim/three-players.ts';
export { CHOICE_LABELS, NIM_QUESTIONS, NIM_RULES, OPTIONS_TITLE, scoreLine } from './nim/words.ts';

export {
  MARK_WORDS,
  coachWords,
  describeBetterMove,
  describeTurningPoint,
  hintFor,
} from './coach/advice.ts';
export { daysAnswerKey, lostDates, nimAnswerKey } from './coach/answer-key.ts';
export { LESSONS } from './coach/lessons.ts';
export { reviewOf, type Mark, type ReviewedTurn } from './coach/review.ts';

export {
  autosave,
  sameRecord,
  type OpenedGame,
  type SavedGame,
  type Shelf,
} from './records/autosave.ts';
export { RecordError } from './records/error.ts';
export { MAX_RECORD_BYTES, checkRecordSize, makeRecordFile, parseRecord } from './records/file.ts';
export { looksLikeLink, makeLink } from './records/link.ts';
export { MAX_NAME_LENGTH } from './records/schema.ts';
export { nimScoreBefore, scoreAfter } from './records/scores.ts';
export { describeGameCount, standingsOf, type Standing } from './records/standings.ts';
