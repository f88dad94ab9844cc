import { DIAGONAL, positionOf } from '../maze';
import type { Counts, Outcome, Trace } from './types';

/** How one search did, for the comparison. */
export interface Result extends Counts {
  status: Outcome['status'];
  /** Undefined without a path. */
  moves: number | undefined;
  /** With a diagonal counted as the square root of 2. */
  distance: number | undefined;
  pathCount: number | undefined;
}

function distanceOf({ maze, directions, outcome: { path } }: Trace): number {
  if (directions.length === 4) return path.length - 1;
  let distance = 0;
  for (let index = 1; index < path.length; index++) {
    const [from, to] = [positionOf(maze, path[index - 1]), positionOf(maze, path[index])];
    distance += from.row !== to.row && from.col !== to.col ? DIAGONAL : 1;
  }
  return distance;
}

export function resultOf(trace: Trace): Result {
  const { status, path, pathCount } = trace.outcome;
  const isFound = status === 'found';
  return {
    ...trace.at(trace.length - 1).counts,
    status,
    pathCount,
    moves: isFound ? path.length - 1 : undefined,
    distance: isFound ? distanceOf(trace) : undefined,
  };
}

export function entersAlike(one: Trace, other: Trace): boolean {
  if (one.entries.length !== other.entries.length) return false;
  for (let index = 0; index < one.entries.length; index++) {
    if (one.cellEntered(index) !== other.cellEntered(index)) return false;
  }
  return true;
}
