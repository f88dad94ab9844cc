import type { Direction, Maze } from '../maze';
import { createColumn, get, type Column } from './column';
import type { EventForm, TraceEvent } from './events';
import { CELL_BITS, CELL_MASK } from './sites';
import type { WorkStructure } from './types';

export const NO_ROW = -1;
/** The removal step of a row that is never removed. */
export const NEVER = 0x7fffffff;

/** A row for each entry of a last-in, first-out structure. Its cell is in the event that adds it. */
export interface StackTable {
  addedAt: Column;
  removedAt: Column;
  /** The row beneath, or NO_ROW. */
  parent: Column;
  /** Rows in the order of their removal. */
  removals: Column;
  /** The top row after the last event recorded. */
  top: number;
}

/** A row for each entry of a queue. Rows leave in order, so `removedAt` may be the shorter. */
export interface QueueTable {
  addedAt: Column;
  removedAt: Column;
  distance: Column;
}

/** What a trace is about. */
export interface Subject {
  maze: Maze;
  directions: readonly Direction[];
  forms: readonly EventForm[];
  work: WorkStructure;
}

/** Everything that a Recorder writes, as plain data. */
export interface Recording extends Subject {
  events: Column;
  calls: StackTable;
  list: StackTable;
  stack: StackTable;
  /** The walk back from the exit along parent links. */
  route: StackTable;
  queue: QueueTable;
  /** The steps that mark a cell. */
  marks: Column;
  /** The steps at which the exit test succeeds. */
  arrivals: Column;
}

function createStackTable(): StackTable {
  return {
    addedAt: createColumn(),
    removedAt: createColumn(),
    parent: createColumn(),
    removals: createColumn(),
    top: NO_ROW,
  };
}

export function createRecording({ maze, directions, forms, work }: Subject): Recording {
  return {
    // Copies, so that a trace stays true when its maze is edited afterwards.
    maze: { ...maze, walls: new Uint8Array(maze.walls) },
    directions: [...directions],
    forms,
    work,
    events: createColumn(),
    calls: createStackTable(),
    list: createStackTable(),
    stack: createStackTable(),
    route: createStackTable(),
    queue: { addedAt: createColumn(), removedAt: createColumn(), distance: createColumn() },
    marks: createColumn(),
    arrivals: createColumn(),
  };
}

export function columnsOf(recording: Recording): Column[] {
  const { events, marks, arrivals, calls, list, stack, route, queue } = recording;
  const stackColumns = [calls, list, stack, route].flatMap((table) => [
    table.addedAt,
    table.removedAt,
    table.parent,
    table.removals,
  ]);
  return [events, marks, arrivals, queue.addedAt, queue.removedAt, queue.distance, ...stackColumns];
}

export function cellOfStep({ events }: Recording, step: number): number {
  return get(events, step) & CELL_MASK;
}

export function formOfStep({ events, forms }: Recording, step: number): EventForm {
  return forms[get(events, step) >>> CELL_BITS];
}

export function eventOfStep(recording: Recording, step: number): TraceEvent {
  return { ...formOfStep(recording, step), cell: cellOfStep(recording, step) };
}

/** The steps at which a cell is entered. */
export function entrySteps(recording: Recording): Column {
  const { work } = recording;
  return work === 'queue' ? recording.queue.removedAt : recording[work].addedAt;
}
