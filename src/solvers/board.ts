import { DELTAS, isDiagonal, type Corners, type Direction, type Maze } from '../maze';
import { Verdict, type Recorder, type Site, type VerdictCode } from '../trace';

/** A cell's low bits are its verdict (open, wall or marked); the rest say which edges it lies on. */
const VERDICT_BITS = 0b11;
const EDGE = { top: 4, bottom: 8, left: 16, right: 32 };

/** A search's own copy of the maze: it can be probed and marked, and records both. */
export class Board {
  readonly entrance: number;
  readonly exit: number;
  readonly cols: number;
  readonly cellCount: number;
  readonly directionCount: number;
  private readonly cells: Uint8Array;
  /** For each direction, the edges that it would cross. */
  private readonly edges: Int32Array;
  private readonly offsets: Int32Array;
  /** For each direction that must not cut a corner, its column offset; otherwise 0. */
  private readonly cornerOffsets: Int32Array;

  constructor(
    maze: Maze,
    readonly directions: readonly Direction[],
    corners: Corners,
    private readonly record: Recorder,
  ) {
    const { rows, cols } = maze;
    this.entrance = maze.entrance;
    this.exit = maze.exit;
    this.cols = cols;
    this.cellCount = rows * cols;
    this.directionCount = directions.length;
    this.cells = new Uint8Array(maze.walls);
    this.edges = new Int32Array(directions.length);
    this.offsets = new Int32Array(directions.length);
    this.cornerOffsets = new Int32Array(directions.length);
    directions.forEach((direction, index) => {
      const { row, col } = DELTAS[direction];
      this.offsets[index] = row * cols + col;
      if (corners === 'strict' && isDiagonal(direction)) this.cornerOffsets[index] = col;
      if (row !== 0) this.edges[index] |= row < 0 ? EDGE.top : EDGE.bottom;
      if (col !== 0) this.edges[index] |= col < 0 ? EDGE.left : EDGE.right;
    });
    for (let col = 0; col < cols; col++) {
      this.cells[col] |= EDGE.top;
      this.cells[(rows - 1) * cols + col] |= EDGE.bottom;
    }
    for (let row = 0; row < rows; row++) {
      this.cells[row * cols] |= EDGE.left;
      this.cells[row * cols + cols - 1] |= EDGE.right;
    }
  }

  /** Meaningful only where a probe has found the move to stay inside. */
  neighbour(cell: number, direction: number): number {
    return cell + this.offsets[direction];
  }

  /** Returns whether the search may move that way. */
  probe(site: Site<'probe'>, from: number, direction: number): boolean {
    const verdict = this.look(from, direction);
    this.record.probe(site, from, direction, verdict);
    return verdict === Verdict.open;
  }

  mark(site: Site<'mark'>, cell: number): void {
    this.record.mark(site, cell);
    this.cells[cell] |= Verdict.marked;
  }

  unmark(site: Site<'unmark'>, cell: number): void {
    this.record.mark(site, cell);
    this.cells[cell] &= ~Verdict.marked;
  }

  /** A probe that is not recorded. */
  look(from: number, direction: number): VerdictCode {
    const { cells } = this;
    if (cells[from] & this.edges[direction]) return Verdict.outside;
    const to = from + this.offsets[direction];
    const sideways = this.cornerOffsets[direction];
    if (sideways !== 0 && this.cutsCorner(from, to, sideways)) return Verdict.corner;
    return (cells[to] & VERDICT_BITS) as VerdictCode;
  }

  private cutsCorner(from: number, to: number, sideways: number): boolean {
    const { cells } = this;
    const besides = cells[from + sideways] | cells[to - sideways];
    return (besides & ~cells[to] & Verdict.wall) !== 0;
  }
}
