import type { Area, Direction, Maze } from '../maze';
import type { TraceEvent } from './events';

export interface Outcome {
  status: 'found' | 'no-path' | 'stopped';
  /** Cells from entrance to exit, both included. Empty unless the status is `found`. */
  path: readonly number[];
  /** Why the run ended without searching, or before it was done. */
  reason?: 'entrance-on-wall' | 'exit-on-wall' | 'step-limit';
}

/** The structures in which a search keeps its unfinished work. */
export type WorkStructure = 'calls' | 'stack' | 'queue';

/** A recorded run. Immutable; any step can be read at any time. */
export interface Trace {
  readonly maze: Maze;
  readonly directions: readonly Direction[];
  /** The number of steps. The first starts the run and the last finishes it. */
  readonly length: number;
  readonly outcome: Outcome;
  readonly work: WorkStructure;
  /** The state just after the step's event. Throws unless 0 <= step < length. */
  at(step: number): Snapshot;
  event(step: number): TraceEvent;
  /** The steps at which a cell is entered: called, pushed or dequeued. */
  readonly entries: Moments;
}

/** An ascending list of steps. */
export interface Moments {
  readonly length: number;
  at(index: number): number;
  /** How many are at or before the step. */
  countUpTo(step: number): number;
}

/** The state at one step. Each part is worked out when asked for, whatever the trace's size. */
export interface Snapshot {
  readonly maze: Maze;
  readonly directions: readonly Direction[];
  readonly step: number;
  readonly event: TraceEvent;
  /** Set on the last step only. */
  readonly outcome: Outcome | undefined;
  /** Where the search stands; undefined once it has finished. */
  readonly here: number | undefined;
  /** The search has seen the exit at the end of its thread. */
  readonly hasPath: boolean;
  readonly calls: Structure;
  readonly list: Structure;
  readonly stack: Structure;
  readonly queue: Structure;
  /** Whichever of the above holds the unfinished work. */
  readonly work: Structure;
  readonly counts: Counts;
  cell(cell: number): CellState;
  /** Row by row; the whole maze by default. */
  cells(area?: Area): CellState[];
}

/** A call stack, list, stack or queue. Both windows list the older entries first. */
export interface Structure {
  readonly size: number;
  oldest(count: number): Entry[];
  newest(count: number): Entry[];
  has(cell: number): boolean;
  /** The entry removed last, until the search moves on from it. */
  readonly justRemoved: Entry | undefined;
}

/** One frame, node, or entry of a stack or queue. */
export interface Entry {
  /** The same at every step, and unique within its structure. */
  id: number;
  cell: number;
  /** The step that adds it and, if any does, the step that removes it. */
  addedAt: number;
  removedAt: number | undefined;
  /** For frames and stack entries, the index of the direction last tried. */
  direction?: number;
  /** For the frame that has just returned, its result. */
  value?: boolean;
  /** For queue entries, the distance from the entrance. */
  distance?: number;
}

export type CellRole =
  | 'wall'
  | 'open'
  /** Marked, and not yet in any structure. */
  | 'marked'
  | 'thread'
  | 'dead-end'
  | 'frontier'
  | 'explored'
  | 'path';

export interface CellState {
  cell: number;
  role: CellRole;
  marked: boolean;
  /** The cell from which the search reached it. */
  from?: number;
  /** On the thread or path, the cell that joined just before it. */
  previous?: number;
  /** While it has a frame or stack entry, the index of the direction last tried. */
  direction?: number;
  /** The distance from the entrance, where the search keeps one. */
  distance?: number;
}

/** Totals up to and including a step. */
export interface Counts {
  /** Different cells entered. */
  visited: number;
  probes: number;
  /** Calls that failed, or entries popped. */
  backtracks: number;
  /** The most entries that the work structure has held. */
  peak: number;
}
