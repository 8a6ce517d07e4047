import type { Copy } from '../hand-ins/copy.ts';
import type { Options } from '../options.ts';
import { javaRecipe } from './java.ts';
import { pythonRecipe } from './python.ts';
import type { ToolFinder } from './tools.ts';

// How to build and run a hand-in: by the teacher's command, or as the program that was found in it.

/** What was run, as a person would run it again. */
export interface Ran {
  command: string[];
  /** The file in which the program was found, and others that looked like one. */
  source: string | null;
  passedOver: string[];
  leftOut: string[];
  folder: string;
  build: string | null;
}

export interface Plan {
  folder: string;
  command: string[];
  build?: { command: string[]; shell: boolean };
  ran: Ran;
}

export function commandPlan({ command, build }: Options, folder: string, original = '.'): Plan {
  return {
    folder,
    command,
    build: build === undefined ? undefined : { command: [build], shell: true },
    ran: {
      command,
      source: null,
      passedOver: [],
      leftOut: [],
      folder: original,
      build: build ?? null,
    },
  };
}

export async function foundPlan(
  toolsFor: ToolFinder,
  folder: string,
  copy: Copy,
): Promise<Plan | undefined> {
  const recipe = javaRecipe(folder, copy.files) ?? pythonRecipe(folder, copy.files);
  if (!recipe) return undefined;
  const { builder, runner } = await toolsFor(recipe.language);
  const { shown, source, passedOver } = recipe;
  return {
    folder: recipe.folder,
    command: [runner, ...recipe.runArgs],
    build: { command: [builder, ...recipe.buildArgs], shell: false },
    ran: { command: shown, source, passedOver, leftOut: copy.leftOut, folder: '.', build: null },
  };
}
