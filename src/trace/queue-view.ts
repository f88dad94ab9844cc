import { latestRow } from './cell-index';
import { countUpTo, get, lastUpTo } from './column';
import { cellOfStep, NO_ROW, type QueueTable, type Recording } from './recording';
import type { CellState, Entry, Structure } from './types';

/** The queue at one step: a range of rows. */
export class QueueView implements Structure {
  private readonly table: QueueTable;
  private readonly front: number;
  private readonly end: number;

  constructor(
    private readonly recording: Recording,
    private readonly step: number,
  ) {
    this.table = recording.queue;
    this.front = countUpTo(this.table.removedAt, step);
    this.end = countUpTo(this.table.addedAt, step);
  }

  get size(): number {
    return this.end - this.front;
  }

  oldest(count: number): Entry[] {
    return this.entries(this.front, Math.min(count, this.size));
  }

  newest(count: number): Entry[] {
    const length = Math.min(count, this.size);
    return this.entries(this.end - length, length);
  }

  has(cell: number): boolean {
    return this.stateOf(cell)?.role === 'frontier';
  }

  /** The entry being explored. */
  get justRemoved(): Entry | undefined {
    const isFinished = this.step === this.recording.events.length - 1;
    return this.front === 0 || isFinished ? undefined : this.entry(this.front - 1);
  }

  /** What the cell's newest entry so far says about it. */
  stateOf(cell: number): Pick<CellState, 'role' | 'from' | 'distance'> | undefined {
    const row = latestRow(this.recording, this.table.addedAt, cell, this.step);
    if (row === NO_ROW) return undefined;
    const parentStep = lastUpTo(this.table.removedAt, get(this.table.addedAt, row));
    return {
      role: row >= this.front ? 'frontier' : 'explored',
      from: parentStep === undefined ? undefined : cellOfStep(this.recording, parentStep),
      distance: get(this.table.distance, row),
    };
  }

  private entries(first: number, length: number): Entry[] {
    return Array.from({ length }, (_, offset) => this.entry(first + offset));
  }

  private entry(row: number): Entry {
    const { addedAt, removedAt, distance } = this.table;
    return {
      id: row,
      cell: cellOfStep(this.recording, get(addedAt, row)),
      addedAt: get(addedAt, row),
      removedAt: row < removedAt.length ? get(removedAt, row) : undefined,
      distance: get(distance, row),
    };
  }
}
