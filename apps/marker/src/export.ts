import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { argsOf, inputOf, messagesOf, textOf, type Case } from './cases/case.ts';

export function exportCases(cases: Case[], folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const [index, scored] of cases.entries()) {
    const slug = scored.name.toLowerCase().replaceAll("'", '').replace(/\W+/g, '-');
    const stem = join(folder, `level${scored.level}-${`${index + 1}`.padStart(2, '0')}-${slug}`);
    writeFileSync(`${stem}.args`, scored.start ? `${argsOf(scored).join(' ')}\n` : '');
    writeFileSync(`${stem}.in`, inputOf(scored));
    writeFileSync(`${stem}.out`, textOf(messagesOf(scored)));
  }
}
