export type { Drawing } from '../layout/drawing.ts';
export type { Draw } from './Pictures.tsx';
export { Inspector } from './Inspector.tsx';
