import {
  assertMaze,
  CORNER_RULES,
  isDirectionOrder,
  type Corners,
  type Direction,
  type Maze,
} from '../maze';
import { createTrace, Recorder, StepLimitReached, type Outcome, type Trace } from '../trace';
import { Board } from './board';
import { SOLVER_IDS, SOLVERS, type SolverId } from './registry';
import { NO_PATH, type Solver } from './solver';

export interface SolveOptions {
  solver: SolverId;
  /** Four or eight, in the order to try them. */
  directions: readonly Direction[];
  /** `squeeze` by default. */
  corners?: Corners;
  /** `stepLimitFor(maze)` by default; at least 2. */
  stepLimit?: number;
}

export function stepLimitFor({ rows, cols }: Maze): number {
  return Math.min(Math.max(64 * rows * cols, 2_000_000), 40_000_000);
}

function assertOptions({ solver, directions, corners }: SolveOptions): void {
  if (!SOLVER_IDS.includes(solver)) {
    throw new Error(`Unknown solver "${solver}". Use one of: ${SOLVER_IDS.join(', ')}.`);
  }
  if (!isDirectionOrder(directions)) {
    throw new Error('Give the 4 straight directions or all 8, each once.');
  }
  if (corners && !CORNER_RULES.includes(corners)) {
    throw new Error(`Unknown corner rule "${corners}". Use ${CORNER_RULES.join(' or ')}.`);
  }
}

function blockedOutcome({ walls, entrance, exit }: Maze): Outcome | undefined {
  if (walls[entrance]) return { ...NO_PATH, reason: 'entrance-on-wall' };
  return walls[exit] ? { ...NO_PATH, reason: 'exit-on-wall' } : undefined;
}

function searchWithinLimit(solver: Solver, board: Board, record: Recorder): Outcome {
  try {
    return solver.search(board, record);
  } catch (error) {
    if (!(error instanceof StepLimitReached)) throw error;
    return { status: 'stopped', path: [], reason: 'step-limit' };
  }
}

/** Runs a search and records all of it. Never changes the maze. Throws on an invalid argument. */
export function solve(maze: Maze, options: SolveOptions): Trace {
  assertMaze(maze);
  assertOptions(options);
  const { directions, corners = 'squeeze', stepLimit = stepLimitFor(maze) } = options;
  const solver: Solver = SOLVERS[options.solver];
  const { at, forms } = solver.sites;
  const record = new Recorder({ maze, directions, forms, work: solver.work }, stepLimit);

  record.start(at.start);
  const blocked = blockedOutcome(maze);
  const outcome =
    blocked ?? searchWithinLimit(solver, new Board(maze, directions, corners, record), record);
  record.finish(blocked ? at.blocked : at[outcome.status]);
  return createTrace(record.recording, outcome);
}
