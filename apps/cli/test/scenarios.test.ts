import { Readable } from 'node:stream';
import type { DaysRecord, Fact, NimRecord } from '@last-move/engine';
import { briefDaysScenarios, nimScenarios } from '@last-move/engine/testing';
import { expect, test } from 'vitest';
import { run, type Command } from '../src/command.ts';
import { daysCommand } from '../src/days.ts';
import { nimCommand } from '../src/nim.ts';

type AnyScenario = (typeof briefDaysScenarios | typeof nimScenarios)[number];

async function drive(command: Command, args: string[], { steps }: AnyScenario) {
  const lines = steps.flatMap(({ event }) => (event.type === 'ANSWER' ? `${event.text}\n` : []));
  let printed = '';
  const stdio = {
    input: Readable.from(lines.map((line) => Buffer.from(line))),
    print: async (text: string) => void (printed += text),
    complain: expect.unreachable,
  };
  expect(await run(command, args, stdio)).toBe(0);
  return printed;
}

function daysText(fact: Fact<DaysRecord>) {
  const { day, month } = fact.position;
  const name = new Date(2001, month - 1).toLocaleString('en', { month: 'long' });
  const date = `The current date is: ${day} of ${name}\n`;
  if (fact.type === 'turn') return `${date}It is Player ${fact.seat}'s Turn!\n`;
  if (fact.type === 'won') return `${date}Player ${fact.seat} is the winner of the game!\n`;
  if (fact.type === 'refused') return 'Input invalid, please try again!\n';
  if (fact.type !== 'asked') return '';
  return fact.question === 'field'
    ? 'Do you want to increase the day or the month? (day or month): '
    : `Which ${fact.question} do you want to pick: `;
}

test.each(briefDaysScenarios.filter(({ needsCoach }) => !needsCoach))('$name', async (scenario) => {
  const facts = [scenario.opening, ...scenario.steps].flatMap((outcome) => outcome.facts);
  expect(await drive(daysCommand, [], scenario)).toBe(facts.map(daysText).join(''));
});

const NIM_LINES = {
  toss: 'How many skulls do you toss into the cauldron?',
  skulls: 'Number of skulls (between 5 and 50) ?',
  first: 'Who goes first (Human or Computer)?',
  level: 'Difficulty level (Simple or No Chance)?',
  again: 'Want to play another game? (Yes or No)',
};

/** The interface lines of a fact. The story round them is free. */
function nimLines(fact: Fact<NimRecord>) {
  const { skulls } = fact.position;
  if (fact.type === 'started' || fact.type === 'moved') return skulls > 1 ? '0'.repeat(skulls) : [];
  if (fact.type === 'scored')
    return `Human - ${fact.score.human}, Computer - ${fact.score.computer}`;
  if (fact.type === 'refused') return ['(castigation)', NIM_LINES[fact.question]];
  if (fact.type !== 'asked') return [];
  return [...(fact.question === 'skulls' ? ['Options Menu:'] : []), NIM_LINES[fact.question]];
}

test.each(nimScenarios.filter(({ needsCoach }) => !needsCoach))('$name', async (scenario) => {
  const facts = [scenario.opening, ...scenario.steps].flatMap((outcome) => outcome.facts);
  const questions = Object.values(NIM_LINES);
  const printed = await drive(nimCommand, ['--seed', `${scenario.input.record.seed}`], scenario);
  const lines = printed
    .split('\n')
    .filter((line) => line !== '')
    .map((line, index, all) =>
      line.startsWith('"') && questions.includes(all[index + 1]) ? '(castigation)' : line,
    )
    .filter((line) => questions.includes(line) || /^(0+$|Human -|Options Menu:|\(cast)/.test(line));
  expect(lines).toEqual(facts.flatMap(nimLines));
});
