export const MEASURES = ['peak', 'backtracks', 'visited', 'moves', 'pathCount', 'detour'] as const;

export interface Goal {
  measure: (typeof MEASURES)[number];
  atLeast: number;
}

/** What an exercise asks. It never holds the answer, which comes from the trace. */
export type Task =
  | { kind: 'next-cell' }
  | { kind: 'return' }
  | { kind: 'order'; until: number }
  | { kind: 'faulty-line' }
  | ({ kind: 'build' } & Goal);
