import type { SolverId } from '../../solvers';
import type { Counts } from '../../trace';
import { counted } from '../numbers';

export const compare = {
  label: 'Comparison',
  solvers: {
    recursive: 'Recursion',
    stack: 'Explicit stack',
    bfs: 'Breadth-first',
  } satisfies Record<SolverId, string>,
  counts: {
    visited: 'visited',
    probes: 'probes',
    backtracks: 'backtracks',
    peak: 'peak size',
  } satisfies Record<keyof Counts, string>,
  searching: 'searching',
  moves: (moves: number): string => counted(moves, 'move'),
  noPath: 'no path',
  stopped: 'stopped',
  clock: 'On each step, every search enters one more cell.',
  chart: 'entries held',
  result: (name: string, result: string): string => `${name}: ${result}`,
};

export type CompareMessages = typeof compare;
