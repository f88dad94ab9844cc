import type { Area, Direction, Maze } from '../maze';
import { latestRow } from './cell-index';
import { lastUpTo } from './column';
import type { TraceEvent } from './events';
import { QueueView } from './queue-view';
import { eventOfStep, NO_ROW, type Recording } from './recording';
import { StackView } from './stack-view';
import { countsAt, type Tally } from './tally';
import type { CellState, Counts, Outcome, Snapshot, Structure } from './types';

export class RecordedSnapshot implements Snapshot {
  readonly maze: Maze;
  readonly directions: readonly Direction[];
  readonly event: TraceEvent;
  readonly calls: StackView;
  readonly list: StackView;
  readonly stack: StackView;
  readonly queue: QueueView;
  readonly work: Structure;
  readonly hasPath: boolean;
  /** The structure that holds the way from one end of the maze: the list, stack or walk back. */
  private readonly thread: StackView;
  /** The structure whose entries remember a direction. */
  private readonly frames: StackView;

  constructor(
    private readonly recording: Recording,
    private readonly tally: () => Tally,
    readonly step: number,
    readonly outcome: Outcome | undefined,
  ) {
    this.maze = recording.maze;
    this.directions = recording.directions;
    this.event = eventOfStep(recording, step);
    this.calls = new StackView(recording, recording.calls, step);
    this.list = new StackView(recording, recording.list, step);
    this.stack = new StackView(recording, recording.stack, step);
    this.queue = new QueueView(recording, step);
    this.work = this[recording.work];
    this.frames = recording.work === 'calls' ? this.calls : this.stack;

    const arrival = lastUpTo(recording.arrivals, step) ?? -1;
    if (recording.work === 'queue') {
      this.thread = new StackView(recording, recording.route, step);
      this.hasPath = arrival >= 0;
    } else {
      this.thread = recording.work === 'calls' ? this.list : this.stack;
      const end = this.thread.newest(1).at(0);
      this.hasPath = end?.cell === this.maze.exit && end.addedAt < arrival;
    }
  }

  get here(): number | undefined {
    if (this.outcome) return undefined;
    if (this.event.kind === 'retrace' || this.event.kind === 'return') return this.event.cell;
    const current = this.frames.cellOf(this.frames.topRow) ?? this.queue.justRemoved?.cell;
    return current ?? this.maze.entrance;
  }

  get counts(): Counts {
    return countsAt(this.recording, this.tally(), this.step);
  }

  cell(cell: number): CellState {
    if (this.maze.walls[cell]) return { cell, role: 'wall', marked: false };
    const { recording, thread, frames } = this;
    const marked = latestRow(recording, recording.marks, cell, this.step) !== NO_ROW;
    const state: CellState = { cell, role: marked ? 'marked' : 'open', marked };
    Object.assign(state, this.queue.stateOf(cell));

    const frame = frames.rowOf(cell);
    if (frame !== NO_ROW) state.from = frames.cellOf(frames.parent(frame));
    if (frames.holds(frame)) state.direction = frames.directionOf(frame);

    const link = thread.rowOf(cell);
    if (thread.holds(link)) {
      state.role = this.hasPath ? 'path' : 'thread';
      state.previous = thread.cellOf(thread.parent(link));
    } else if (link !== NO_ROW && marked) {
      state.role = 'dead-end';
    }
    return state;
  }

  cells(area: Area = { row: 0, col: 0, ...this.maze }): CellState[] {
    const states: CellState[] = [];
    const { rows, cols } = this.maze;
    for (let row = Math.max(0, area.row); row < Math.min(rows, area.row + area.rows); row++) {
      for (let col = Math.max(0, area.col); col < Math.min(cols, area.col + area.cols); col++) {
        states.push(this.cell(row * cols + col));
      }
    }
    return states;
  }
}
