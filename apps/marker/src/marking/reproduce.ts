import { argsOf, type Case } from '../cases/case.ts';
import type { Ran } from '../languages/plan.ts';

// Command lines that show a failure again. A student's system need not be the marker's.

const isPlain = (word: string): boolean => /^\w[\w./-]*$|^\.\/[\w./-]+$/.test(word);
const TYPE_IT = '  # then type the input';

/** For Linux and macOS. */
export function inShell(ran: Ran, testCase: Case, needsTyping: boolean): string {
  const quoted = (word: string): string =>
    /^[\w./:=+,@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  const program = [...ran.command, ...argsOf(testCase)].map(quoted).join(' ');
  const input = needsTyping ? '' : `printf '%s\\n' ${testCase.answers.map(quoted).join(' ')} | `;
  const line = [ran.build, input + program].filter(Boolean).join(' && ');
  const whole = ran.folder === '.' ? line : `(cd -- ${quoted(ran.folder)} && ${line})`;
  return needsTyping ? whole + TYPE_IT : whole;
}

/** For Windows, which has no printf, and where Python 3 is started as `py`. */
export function inPowerShell(ran: Ran, testCase: Case, needsTyping: boolean): string {
  const quoted = (word: string): string => `'${word.replace(/['‘’]/g, '$&$&')}'`;
  const [first = '', ...args] = [...ran.command, ...argsOf(testCase)];
  const name = first === 'python3' ? 'py' : first;
  const start = isPlain(name) ? name : `& ${quoted(name)}`;
  const program = [start, ...args.map((word) => (isPlain(word) ? word : quoted(word)))].join(' ');
  const input = needsTyping ? '' : `${testCase.answers.map(quoted).join(',')} | `;
  const enter = ran.folder !== '.' && `cd -LiteralPath ${quoted(ran.folder)}`;
  const whole = [enter, ran.build, input + program].filter(Boolean).join('; ');
  return needsTyping ? whole + TYPE_IT : whole;
}
