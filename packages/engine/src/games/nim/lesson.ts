import type { Rules } from '../../rules/rules.ts';
import type { Lesson } from '../../rules/words.ts';
import { NO_PATTERN } from '../../strategy/advice.ts';
import { moverWins } from '../../strategy/solver.ts';
import { inWords, periodOf, range } from '../../words/numbers.ts';
import { listOf } from '../../words/text.ts';
import { groupSizesOf, isEndgame, pairingOf, type Pairing } from './pairing.ts';
import { MAX_SKULLS, hasRows, totalOf, type Pile } from './pile.ts';
import { isUnbroken, type NimSetup } from './setup.ts';

// Every pattern here is read off the solver, or checked against it, before it is told.

/** A cycle must come round this often within the largest pile to be believed. */
const FEWEST_CYCLES = 2;

function sweepLesson(setup: NimSetup): Lesson<Pile> {
  const aim = setup.last === 'loses' ? 'toss all but one' : 'toss them all';
  return { ...NO_PATTERN, idea: `With one pile and no limit, simply ${aim}.`, aim };
}

function multiplesLesson(period: number, setup: NimSetup): Lesson<Pile> {
  const round = inWords(period);
  const isLastLost = setup.last === 'loses';
  const safe = `${isLastLost ? 'one more than ' : ''}a multiple of ${round}`;
  const pairs = `make each pair of tosses add up to ${round}.`;
  return {
    idea: `Leave ${safe.replace('one more', 'one skull more')}. Then ${pairs}`,
    aim: `leave ${safe}`,
    whereToLook: (pile) =>
      `${isLastLost ? `Set one of the ${totalOf(pile)} skulls aside for the loser, and count the rest` : 'Count the skulls'} in groups of ${round}. Are any left over?`,
    whyItWins: (to) => `That leaves ${totalOf(to)}, ${safe}. From then on, ${pairs}`,
  };
}

function cycleLesson(period: number, remainders: number[]): Lesson<Pile> {
  const aim = `leave ${listOf(remainders)} over when the skulls are counted in groups of ${period}`;
  return {
    idea: `The safe piles repeat every ${period} skulls. Always ${aim}.`,
    aim,
    whereToLook: () =>
      `Work out the smallest safe piles from the end. They repeat every ${period} skulls.`,
    whyItWins: (to) =>
      `That leaves ${totalOf(to)}: in groups of ${period}, that is ${totalOf(to) % period} over, which is safe.`,
  };
}

function pileLesson(setup: NimSetup, rules: Rules<Pile>): Lesson<Pile> {
  const piles = range(Number(setup.last === 'loses'), MAX_SKULLS);
  const isSafe = (skulls: number): boolean => !moverWins(rules, { skulls });
  if (piles.filter(isSafe).length === 1) return sweepLesson(setup);

  const period = periodOf(piles.map(isSafe));
  if (period * FEWEST_CYCLES > piles.length) return NO_PATTERN;
  const remainders = piles
    .slice(0, period)
    .filter(isSafe)
    .map((skulls) => skulls % period);
  const isClassic =
    setup.toss !== 'any' &&
    isUnbroken(setup.toss) &&
    remainders.length === 1 &&
    period === setup.toss.length + 1;
  return isClassic
    ? multiplesLesson(period, setup)
    : cycleLesson(
        period,
        remainders.toSorted((a, b) => a - b),
      );
}

function pairingLesson(pairing: Pairing, setup: NimSetup): Lesson<Pile> {
  const { heap } = pairing;
  const split = `${heap === Infinity ? 'Split each row' : `In each row, set aside every heap of ${heap}. Split the rest`} into groups of 1, 2, 4 and so on, largest first.`;
  const endgame = 'leave an odd number of ones';
  return {
    idea: `${split} Leave every group paired with one of its size.${setup.last === 'loses' ? ` But if that would leave no group larger than one, ${endgame}.` : ''}`,
    aim: 'leave a safe pairing',
    whereToLook(pile) {
      const sizes = groupSizesOf(pile, pairing);
      const sums = sizes.map((row) => row.join('+') || 0);
      const rowsWithLargeGroups = sizes.filter((row) => row.some((size) => size > 1));
      const question =
        setup.last === 'loses' && rowsWithLargeGroups.length <= 1
          ? 'The last skull loses, so pairs no longer help. How many ones should you leave?'
          : 'Which have no partner?';
      return `${split} Here that gives ${listOf(sums, 'and')}. ${question}`;
    },
    whyItWins: (to) =>
      isEndgame(to, pairing, setup)
        ? `No group is then larger than one, and you ${endgame}.`
        : 'Every group then has a partner. Any reply breaks a pair.',
  };
}

export function lesson(setup: NimSetup, rules: Rules<Pile>): Lesson<Pile> {
  if (!hasRows(setup)) return pileLesson(setup, rules);
  const pairing = pairingOf(setup, rules);
  return pairing ? pairingLesson(pairing, setup) : NO_PATTERN;
}
