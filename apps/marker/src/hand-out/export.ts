import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ranked } from '../common/lists.ts';
import { makeFolder } from '../common/paths.ts';
import { BRIEF_LEVELS, argsOf, inputOf, type Case } from '../cases/case.ts';
import { messagesOf, textOf } from '../cases/dialogue.ts';
import assignment from './assignment.txt';
import { checkProgram } from './check-data.ts';
import workflow from './check.yml';

const CASE_FILE = /^level[123]-\d\d-[a-z\d-]+\.(args|in|out)$/;

/** As a terminal shows it, with each answer echoed. */
function dialogueOf(scored: Case): string {
  const screen = messagesOf(scored).map(({ text, answersRead, answer }, index, all) =>
    answersRead > (all[index - 1]?.answersRead ?? 0) ? `${answer}\n${text}` : text,
  );
  const start = scored.start ? `, run with the arguments ${argsOf(scored).join(' ')}` : '';
  return `Example dialogue (level ${scored.level}${start})\n\n${screen.join('')}`;
}

/** For each level, the short game that shows the most kinds of message and refusal. */
function samplesOf(cases: Case[]): Case[] {
  const variety = (scored: Case): number => {
    const shown = messagesOf(scored).map(({ refusal, kind }) => refusal?.reason ?? kind);
    return new Set(shown).size - scored.answers.length / 3;
  };
  const best = ranked(
    cases.filter(({ hasOddInput }) => !hasOddInput),
    (scored) => [variety(scored)],
  );
  return BRIEF_LEVELS.flatMap((level) => best.find((scored) => scored.level === level) ?? []);
}

/** For another autograder. A case with odd input has no one right output, so it is left out. */
function writeCaseFiles(cases: Case[], folder: string): void {
  // Another variant's cases would fail every correct program.
  for (const name of readdirSync(folder)) if (CASE_FILE.test(name)) rmSync(join(folder, name));
  for (const [index, scored] of cases.entries()) {
    if (scored.hasOddInput) continue;
    const slug = scored.name.toLowerCase().replaceAll("'", '').replace(/\W+/g, '-');
    const stem = join(folder, `level${scored.level}-${`${index + 1}`.padStart(2, '0')}-${slug}`);
    writeFileSync(`${stem}.args`, scored.start ? `${argsOf(scored).join(' ')}\n` : '');
    writeFileSync(`${stem}.in`, inputOf(scored));
    writeFileSync(`${stem}.out`, textOf(messagesOf(scored)));
  }
}

export function exportHandOut(
  { cases, seconds }: { cases: Case[]; seconds: number },
  folder: string,
): void {
  makeFolder(join(folder, '.github/workflows'));
  writeFileSync(join(folder, '.github/workflows/check.yml'), workflow);
  writeFileSync(join(folder, 'Check.java'), checkProgram(cases, seconds));
  writeFileSync(join(folder, 'assignment.txt'), assignment);
  writeFileSync(join(folder, 'dialogues.txt'), samplesOf(cases).map(dialogueOf).join('\n'));
  writeCaseFiles(cases, folder);
}
