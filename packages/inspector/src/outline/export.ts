import type { AnyStateMachine } from 'xstate';
import {
  outerTargetsOf,
  outlineOf,
  triggerOf,
  type OutlineEdge,
  type OutlineState,
} from './outline.ts';

/** A config for `createMachine`. Guards and actions are only named, for `provide` to fill in. */
export function chartAsJson({ config }: AnyStateMachine): string {
  return JSON.stringify(config, null, 2);
}

/** Mermaid takes a dot for part of its syntax. */
const mermaidId = (id: string): string => id.replaceAll('.', '_');

function arrowsOf(edge: OutlineEdge): string[] {
  return outerTargetsOf(edge).map(
    (target) => `${mermaidId(edge.source)} --> ${mermaidId(target)}: ${triggerOf(edge)}`,
  );
}

export function chartAsMermaid(chart: AnyStateMachine): string {
  const { root, edges } = outlineOf(chart);

  function contentsOf({ children }: OutlineState): string[] {
    const states = children.flatMap((child) => {
      const name = mermaidId(child.id);
      const heading = `state "${child.name}" as ${name}`;
      return [
        ...(child.children.length > 0 ? [`${heading} {`, ...contentsOf(child), '}'] : [heading]),
        ...(child.isInitial ? [`[*] --> ${name}`] : []),
        ...(child.type === 'final' ? [`${name} --> [*]`] : []),
      ];
    });
    const arrows = edges
      .filter(({ source }) => children.some(({ id }) => id === source))
      .flatMap(arrowsOf);
    return [...states, ...arrows].map((line) => `  ${line}`);
  }

  const internal = edges
    .filter((edge) => outerTargetsOf(edge).length === 0)
    .map((edge) => `  %% ${edge.source || root.name} also hears ${triggerOf(edge)}`);
  return ['stateDiagram-v2', ...contentsOf(root), ...internal].join('\n');
}
