import { fileURLToPath } from 'node:url';
import { runCommand } from '../../../test/commands.ts';

export const STUDENT = fileURLToPath(new URL('student.cjs', import.meta.url));

/** The built marker. A patient limit keeps a busy machine from looking like a hang. */
export function marker(flags: string[], command: string[]) {
  return runCommand('days-marker', ['--timeout', '60', ...flags, '--', ...command]);
}

export function markAsJson(command: string[], flags: string[] = []) {
  const { status, stdout } = marker(['--json', ...flags], command);
  return { status, ...JSON.parse(stdout) };
}
