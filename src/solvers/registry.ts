import { bfs } from './bfs';
import { recursive } from './recursive';
import { stack } from './stack';

export const SOLVERS = { recursive, stack, bfs };

export type SolverId = keyof typeof SOLVERS;
export const SOLVER_IDS = Object.keys(SOLVERS) as SolverId[];

/** The tags that one solver's events carry. */
export type TagOf<Id extends SolverId> = keyof (typeof SOLVERS)[Id]['sites']['at'];
