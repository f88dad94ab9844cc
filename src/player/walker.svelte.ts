import { greatest } from 'd3-array';
import { COMPASS, DELTAS, isDiagonal, positionOf, type Direction, type Maze } from '../maze';
import { shortestPath, type SolveOptions } from '../solvers';
import { walk } from '../solvers/walk';
import type { Trace } from '../trace';
import { Player } from './player.svelte';

/** A maze being walked by hand. Its player can go back over the walk so far. */
export class Walker {
  readonly player = new Player(1);
  trace: Trace;
  /** Each move, with the step at which it is complete. */
  private moves: { direction: Direction; step: number }[] = [];
  private knownShortest: readonly number[] | undefined;

  constructor(
    private readonly maze: Maze,
    readonly options: SolveOptions,
  ) {
    this.trace = $state.raw(this.record());
  }

  get hasArrived(): boolean {
    return this.trace.outcome.status === 'found';
  }

  /** Moves made, backtracks included. */
  get walked(): number {
    return this.trace.entries.length - 1 + this.trace.backtracks.length;
  }

  /** A path of fewest moves, or none. */
  get shortest(): readonly number[] {
    return (this.knownShortest ??= shortestPath(this.maze, this.options));
  }

  restart(): void {
    this.moves = [];
    this.trace = this.record();
  }

  takeBack(): void {
    this.moves.pop();
    this.trace = this.record();
  }

  /** From the step in view: any later moves are dropped. */
  move(direction: Direction): void {
    if (this.hasArrived && this.player.step === this.player.last) return;
    if (!this.options.directions.includes(direction)) return;
    const move = { direction, step: 0 };
    this.moves = [...this.moves.filter(({ step }) => step <= this.player.step), move];
    this.trace = this.record();
    move.step = this.player.last;
    this.player.isAnimated = true;
  }

  /** One move in the allowed direction that points most nearly at the cell. */
  moveTowards(cell: number): void {
    const { maze, options } = this;
    const here = this.trace.at(this.player.step).here ?? cell;
    if (here === cell) return;
    const [from, to] = [positionOf(maze, here), positionOf(maze, cell)];
    const gain = (direction: Direction): number =>
      (DELTAS[direction].row * (to.row - from.row) + DELTAS[direction].col * (to.col - from.col)) /
      (isDiagonal(direction) ? Math.SQRT2 : 1);
    const allowed = COMPASS.filter((direction) => options.directions.includes(direction));
    this.move(greatest(allowed, gain) ?? allowed[0]);
  }

  private record(): Trace {
    const trace = walk(
      this.maze,
      this.options,
      this.moves.map(({ direction }) => direction),
    );
    // An unfinished walk's closing step says nothing, and is not shown.
    this.player.load(trace.length - (trace.outcome.status === 'stopped' ? 1 : 0), Infinity);
    return trace;
  }
}
