import { isLarge, type Maze } from '../maze';
import { solve, type SolveOptions } from '../solvers';
import { createTrace, type Trace } from '../trace';
import { Player } from './player.svelte';
import type { Job, Report } from './solve.worker';
// Inline, since a sandboxed frame may not start a worker from an address.
import SolveWorker from './solve.worker?worker&inline';

/** A run this short takes a millisecond or two, and is not worth a worker. */
const INSTANT_STEPS = 20_000;

/** Searches of one maze under one player. Short ones are solved on the spot, others in a worker. */
export class Runs {
  readonly player = new Player(1);
  /** Until the state is `ready`, the player keeps to their first step. */
  traces = $state.raw<Trace[]>([]);
  state = $state<'idle' | 'solving' | 'ready' | 'failed'>('idle');
  /** Steps recorded so far. */
  progress = $state(0);
  private job: Job;
  private worker: Worker | undefined;
  private launch: ReturnType<typeof setTimeout> | undefined;

  /** The first searches must be short: a page is built without a worker. */
  constructor(
    maze: Maze,
    searches: readonly SolveOptions[],
    private readonly lengthOf = ([first]: Trace[]): number => first.length,
  ) {
    this.job = { maze, searches };
    this.replace(maze, searches);
  }

  /** Ends the old runs at once, and shows the new ones at `step` when they are ready. */
  replace(maze: Maze, searches: readonly SolveOptions[], step = 0): void {
    this.prepare(maze, searches, step);
    this.start(step);
  }

  /** As `replace`, but leaves long runs unsolved until `start`. */
  prepare(maze: Maze, searches: readonly SolveOptions[], step = 0): void {
    this.end('idle');
    this.job = { maze, searches };
    this.player.load(1);
    // Showing a large maze is work enough for one task, so its runs always go to the worker.
    const stepLimit = isLarge(maze) ? 2 : INSTANT_STEPS;
    this.traces = searches.map((options) => solve(maze, { ...options, stepLimit }));
    if (this.traces.every(({ outcome }) => outcome.reason !== 'step-limit')) this.show(step);
  }

  start(step = 0, onready?: () => void): void {
    if (this.state === 'ready') return onready?.();
    this.end('solving');
    this.progress = 0;
    // In a task of its own: starting a worker and showing a large maze are each slow enough.
    this.launch = setTimeout(() => this.solveInWorker(step, onready));
  }

  private solveInWorker(step: number, onready?: () => void): void {
    const worker = new SolveWorker();
    this.worker = worker;
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if (worker !== this.worker) return;
      if (typeof data === 'number') return void (this.progress = data);
      this.traces = data.map(createTrace);
      this.show(step);
      onready?.();
    };
    worker.onerror = () => this.end('failed');
    worker.postMessage(this.job);
  }

  /** Stops solving, or playing. */
  stop(): void {
    this.player.pause();
    if (this.state === 'solving') this.end('idle');
  }

  private show(step: number): void {
    this.end('ready');
    this.player.load(this.lengthOf(this.traces), step);
  }

  private end(state: Runs['state']): void {
    clearTimeout(this.launch);
    this.worker?.terminate();
    this.worker = undefined;
    this.state = state;
  }
}
