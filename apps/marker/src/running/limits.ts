// How much a build or a run may use. A solution to Days needs a small part of each.

export const LIMITS = { memoryMiB: 1024, javaHeapMiB: 256, diskMiB: 256, processes: 512 };

export type Limit = 'memory' | 'disk';

export const LIMIT_RULES: Record<Limit, string> = {
  memory: `A program may use ${LIMITS.memoryMiB} MiB of memory, and in Java ${LIMITS.javaHeapMiB} MiB of heap.`,
  disk: `A program's files may take up ${LIMITS.diskMiB} MiB.`,
};

/** How Java, Python, C++, Node and the system say that they were refused more. */
export const LIMIT_ERRORS: Record<Limit, RegExp> = {
  memory: /MemoryError|bad_alloc|out of memory|Cannot allocate memory/,
  disk: /No space left on device|File too large/i,
};
