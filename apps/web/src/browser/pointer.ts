export function hasMouse(): boolean {
  return !matchMedia('(pointer: coarse)').matches;
}

export const pressVerb = (): string => (hasMouse() ? 'Click' : 'Tap');
