import { Verdict, type Recorder, type Site } from '../trace';
import type { Board } from './board';

/** The best known distance to each cell, for searches that use it in place of marks. */
export class Distances {
  // `declare` is for speed, as in Recorder.
  declare private readonly board: Board;
  declare private readonly record: Recorder;
  declare private readonly best: Float64Array;

  constructor(board: Board, record: Recorder) {
    this.board = board;
    this.record = record;
    this.best = new Float64Array(board.cellCount).fill(Infinity);
  }

  of(cell: number): number {
    return this.best[cell];
  }

  label(site: Site<'label'>, cell: number, distance: number): void {
    this.record.label(site, cell, distance);
    this.best[cell] = distance;
  }

  /** Returns whether the move is open, and arriving at that distance would beat the best so far. */
  probe(site: Site<'probe'>, from: number, direction: number, distance: number): boolean {
    let verdict = this.board.look(from, direction);
    if (verdict === Verdict.open && distance >= this.best[this.board.neighbour(from, direction)]) {
      verdict = Verdict['not-shorter'];
    }
    this.record.probe(site, from, direction, verdict);
    return verdict === Verdict.open;
  }
}
