import { argsOf, type Case } from '../cases/case.ts';
import type { Ran } from '../languages/plan.ts';

const isWindows = process.platform === 'win32';

/** For a POSIX shell, or on Windows for PowerShell. */
function shellWord(word: string): string {
  if (!isWindows && /^[\w./:=+,@-]+$/.test(word)) return word;
  return `'${word.replaceAll("'", isWindows ? "''" : "'\\''")}'`;
}

/** A command line that shows a failure again. */
export function reproduction(ran: Ran, game: Case, needsTyping: boolean): string {
  const program = [...ran.command, ...argsOf(game)].map(shellWord).join(' ');
  const answers = game.answers.map(shellWord);
  const input = isWindows ? answers.join(',') : `printf '%s\\n' ${answers.join(' ')}`;
  const line = `${needsTyping ? '' : `${input} | `}${isWindows ? '& ' : ''}${program}`;
  const advice = needsTyping ? '  # then type the input' : '';
  if (ran.folder === '.') return line + advice;
  // The build was done in a copy, so the student's own folder still needs it.
  const enter = `cd ${isWindows ? '-LiteralPath' : '--'} ${shellWord(ran.folder)}`;
  const steps = [enter, ran.build, line].filter(Boolean);
  return (isWindows ? steps.join('; ') : `(${steps.join(' && ')})`) + advice;
}
