// The parts of the inspector that run beside the chart, in Node or a browser.

export * from './outline/export.ts';
export * from './outline/outline.ts';
export type * from './outline/overview.ts';
export * from './trace/changes.ts';
export * from './trace/recorder.ts';
export * from './trace/stately.ts';
export * from './trace/tracer.ts';
