import { argsOf, type Case } from '../cases/case.ts';
import { dueReplies, endingOf, lostTurnsIn, refusalRule, textOf } from '../cases/dialogue.ts';
import checkSource from './Check.java';

// Fills in the two constants at the end of Check.java, where their format is described.

/** JSON's escapes are also Java's. Only ASCII is read alike by every JDK on every system. */
const stringLiteral = (text: string): string =>
  JSON.stringify(text).replace(
    /[^ -~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

function rowOf(testCase: Case): string[] {
  const steps = dueReplies(testCase).map((reply) => {
    const [first] = reply;
    return [first?.answer, first && refusalRule(first), textOf(reply)].join('\t');
  });
  // A program that reads odd answers in another way than the model game may need more of them.
  const spare = testCase.answers.slice(steps.length - 1).map((answer) => `${answer}\t\t`);
  const odd = testCase.hasOddInput ? [endingOf(testCase), ...lostTurnsIn(testCase)] : [];
  const { level, name } = testCase;
  return [`${level}`, name, argsOf(testCase).join(' '), odd.join('\0'), ...steps, ...spare];
}

export function checkProgram(cases: Case[], seconds: number): string {
  const rows = cases.map(
    (testCase) => `    {${rowOf(testCase).map(stringLiteral).join(',\n      ')}},\n`,
  );
  return checkSource
    .replace(/(?<=SECONDS = )\d+/, `${seconds}`)
    .replace(/(?<=CASES = )\{\}/, () => `{\n${rows.join('')}  }`);
}
