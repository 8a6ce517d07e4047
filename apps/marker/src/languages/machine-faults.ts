import { statfsSync } from 'node:fs';
import type { Run } from '../running/run.ts';
import type { Plan } from './plan.ts';
import type { Language, ToolFinder } from './tools.ts';

// Tells when a failed build or run may be the fault of the marking machine, and not of the student.

const LEAST_FREE_BYTES = 1_000_000;
const LONGEST_READ = 20_000;

const SYMPTOMS = {
  'The disk is full.': /No space left on device|quota exceeded|not enough space on the disk/i,
  'The java command is older than the javac that built the program.': /UnsupportedClassVersion/,
  'Java could not start.': /create the Java Virtual|initialization of VM|memory for the Java/,
  'This machine does not have the module $1.': /^ModuleNotFoundError: No module named (.{1,80})/m,
};

const ERROR_OF: Record<Language, RegExp> = {
  Java: /\.java:\d+: error|^Error: Main method/m,
  Python: /^ {2}File ".*", line \d+/m,
};

/**
 * An older tool takes newer code for a mistake, but its message quotes the line. These are the
 * features that a student is likely to use, after the version that brought them.
 */
const FEATURES: Record<Language, Record<number, RegExp>> = {
  Java: {
    11: /\bvar \w|\b(List|Set|Map)\.of\(|\.(strip\w*|isBlank|repeat)\(/,
    14: /\b(case\b.{0,200}|default ?)->|\bcase [^:\n]{1,200},|[=(n] ?switch ?\(|\byield\b/,
    16: /"""|\.(formatted|toList)\(|^\s*(\w+ ){0,3}record \w+ ?[(<]|instanceof \w+ \w/m,
    17: /\bsealed\b/,
    21: /\bcase (null|[A-Z]\w* \w)|\.((get|remove)(First|Last)|reversed|clamp)\(/,
    25: /^(?!.*static).*\bvoid main ?\(|^Error: Main method|\bIO\.|import module|preview feature|[ (]_\b/m,
  },
  Python: {
    8: /:=/,
    9: /'type' object is not subscriptable|\.remove(pre|suf)fix/,
    10: /^\s*match .*:$|operand type\(s\) for \||keyword argument '(strict|slots|kw_only)'/m,
    12: /^SyntaxError: f-string|^\s*(type \w+ =|(def|class) \w+\[)|except\*/m,
    14: /(import name .* from|^AttributeError: module) '(calendar|datetime|enum|itertools|typing)'/m,
  },
};

async function oldTool(
  output: string,
  plan: Plan,
  findTools: ToolFinder,
): Promise<string | undefined> {
  const language = (['Java', 'Python'] as const).find((each) => ERROR_OF[each].test(output));
  if (!language) return undefined;
  const [needed] = Object.entries(FEATURES[language]).findLast(([, use]) => use.test(output)) ?? [];
  const python = plan.command.slice(0, 1).find((word) => /python[\d.]*(\.exe)?$/.test(word));
  // The teacher's own command may use tools that are not on the PATH.
  const tools = needed && (await findTools(language, python).catch(() => undefined));
  if (!tools || tools.version >= Number(needed)) return undefined;
  const name = language === 'Java' ? 'Java ' : 'Python 3.';
  return `The program seems to need something newer than ${name}${tools.version}. Try ${name}${needed}.`;
}

/** The cause, if it lies with the machine. */
export async function machineFault(
  { ending, stdout, stderr }: Run,
  plan: Plan,
  findTools: ToolFinder,
): Promise<string | undefined> {
  const output = (stderr || stdout).slice(0, LONGEST_READ);
  // This is how a shell says that it has no such command.
  if (ending === 127) return 'A command that it needs was not found.';
  if (ending === 'SIGKILL') return 'The system killed it, perhaps for lack of memory.';
  for (const [cause, pattern] of Object.entries(SYMPTOMS)) {
    const [symptom] = pattern.exec(output) ?? [];
    if (symptom) return symptom.replace(pattern, cause);
  }
  return oldTool(output, plan, findTools);
}

/** Not every build says so when it cannot write. */
export function isDiskFull(folder: string): boolean {
  const { bavail, bsize, blocks } = statfsSync(folder);
  return blocks > 0 && bavail * bsize < LEAST_FREE_BYTES;
}
