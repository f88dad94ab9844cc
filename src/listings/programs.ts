import type { Language } from '../formats/languages';
import { withoutBug, type SolveOptions, type SolverId } from '../solvers';
import type { Listing } from './lines';

/** A listing: a solver, or the variant that is a program of its own. Bugs are edits to these. */
export type Program = SolverId | 'shared-position';

export type Listings = Record<Program, Listing>;

export function programOf({ solver, variant }: Pick<SolveOptions, 'solver' | 'variant'>): Program {
  return withoutBug(variant) ?? solver;
}

const JAVA_CLASSES: Record<Program, string> = {
  recursive: 'Recursive',
  'shared-position': 'SharedPosition',
  stack: 'StackSearch',
  'stack-shortest': 'StackShortest',
  'all-paths': 'AllPaths',
  bfs: 'BreadthFirst',
  astar: 'AStar',
};

export const PROGRAMS = Object.keys(JAVA_CLASSES) as Program[];

/** Its name in content/listings/<language>/, and as a download. */
export function fileOf(program: Program, language: Language): string {
  if (language === 'java') return `${JAVA_CLASSES[program]}.java`;
  return `${program}.${language === 'c' ? 'c' : 'py'}`;
}
