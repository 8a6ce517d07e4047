import { PassThrough } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import {
  PROMPTS,
  SEED,
  expectTold,
  scenariosFor,
  type Outcome,
  type Scenario,
} from '@last-move/scenarios';
import { run, type Command } from '../src/command.ts';
import { daysCommand } from '../src/games/days.ts';
import { nimCommand } from '../src/games/nim.ts';

/** What is printed at the start, and after each step. */
async function drive(command: Command, args: string[], { steps }: Scenario) {
  const stdio = {
    stdin: new PassThrough(),
    stdout: new PassThrough({ encoding: 'utf8' }),
    stderr: new PassThrough(),
  };
  const status = run(command, args, stdio);
  const printed: string[] = [];
  for (const { deed } of [{ deed: undefined }, ...steps]) {
    if (deed?.type === 'ANSWER') stdio.stdin.write(`${deed.text}\n`);
    else if (deed) stdio.stdin.end();
    await setImmediate();
    printed.push(stdio.stdout.read() ?? '');
  }
  stdio.stdin.end();
  expect(await status).toBe(['again', null].includes(steps.at(-1)?.asks ?? null) ? 0 : 1);
  return printed;
}

function daysText({ asks, at, refused, turn, winner }: Outcome) {
  const date = `The current date is: ${at.replace(' ', ' of ')}\n`;
  if (refused) return 'Input invalid, please try again!\n';
  if (winner) return `${date}Player ${winner} is the winner of the game!\n`;
  return `${turn ? `${date}It is Player ${turn}'s Turn!\n` : ''}${PROMPTS[asks ?? '']} `;
}

const scenarios = scenariosFor('strict');

test.each(scenarios.filter(({ game }) => game === 'days'))('$name', async (scenario) => {
  const { start, ...rules } = scenario.setup as Record<string, { day: number; month: number }>;
  const flags = Object.entries(rules).map(([name, value]) =>
    name === 'leap'
      ? '--leap'
      : `--${name}=${name === 'target' ? `${value.day}/${value.month}` : JSON.stringify(value).slice(1, -1)}`,
  );
  const printed = await drive(daysCommand, [`${start.day}`, `${start.month}`, ...flags], scenario);
  // Ordinals have a test of their own.
  expect(printed.map((text) => text.replace(/(?<=\d)(st|nd|rd|th)/, ''))).toEqual(
    [scenario.opening, ...scenario.steps].map(daysText),
  );
});

test.each(scenarios.filter(({ game }) => game === 'nim'))('$name', async (scenario) => {
  const flags = Object.entries({ ...scenario.setup, seed: SEED }).map(
    ([name, value]) => `--${name}=${value}`,
  );
  const printed = await drive(nimCommand, flags, scenario);
  let table = '';
  for (const [index, outcome] of [scenario.opening, ...scenario.steps].entries()) {
    const lines = printed[index].split('\n').filter(Boolean);
    table = lines.findLast((line) => /^0+$/.test(line)) ?? table;
    expectTold(printed[index], outcome);
    if (outcome.asks) expect(lines.at(-1)).toBe(PROMPTS[outcome.asks]);
    if (outcome.asks === 'toss') expect(`${table.length} skulls`).toBe(outcome.at);
    if (outcome.asks === 'skulls' && !outcome.refused) expect(lines.at(-2)).toBe('Options Menu:');
    if (outcome.score) expect(lines.at(-2)).toBe(outcome.score);
    expect(lines).not.toContain('0');
  }
});
