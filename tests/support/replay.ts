// Replays a trace's events on plain arrays: the model that snapshots must agree with.

const ADDS = { call: 'calls', link: 'list', push: 'stack', enqueue: 'queue', retrace: 'route' };
const REMOVES = { return: 'calls', unlink: 'list', pop: 'stack', dequeue: 'queue' };
const THREADS = { calls: 'list', stack: 'stack', queue: 'route' };

export class Replay {
  held = { calls: [], list: [], stack: [], queue: [], route: [] };
  justRemoved = {};
  marks = new Set();
  visited = new Set();
  everOnThread = new Set();
  parents = new Map();
  distances = new Map();
  totals = { probes: 0, backtracks: 0, peak: 0 };
  hasArrived = false;

  constructor(trace) {
    this.maze = trace.maze;
    this.work = trace.work;
  }

  get current() {
    return this.work === 'queue' ? this.justRemoved.queue : this.held[this.work].at(-1);
  }

  apply(event, step) {
    const { kind, cell } = event;
    this.event = event;
    if (kind === 'probe' || kind === 'return' || kind === 'finish') {
      this.justRemoved = { queue: kind === 'finish' ? undefined : this.justRemoved.queue };
    }
    if (kind === 'probe') {
      this.totals.probes++;
      if (this.work !== 'queue') this.current.direction = event.direction;
    }
    if (kind === 'mark') this.marks.add(cell);
    if (kind === 'exit-test' && event.isExit) this.hasArrived = true;
    if (kind === 'pop' || (kind === 'return' && !event.value)) this.totals.backtracks++;
    if (kind === 'call' || kind === 'push' || kind === 'dequeue') this.visited.add(cell);
    if (ADDS[kind]) this.add(ADDS[kind], { cell, addedAt: step });
    if (REMOVES[kind]) this.remove(REMOVES[kind]);
    this.totals.peak = Math.max(this.totals.peak, this.held[this.work].length);
  }

  add(name, entry) {
    if (name === this.work) this.parents.set(entry.cell, this.current?.cell);
    if (name === THREADS[this.work]) this.everOnThread.add(entry.cell);
    if (name === 'queue') {
      entry.distance = this.current ? this.current.distance + 1 : 0;
      this.distances.set(entry.cell, entry.distance);
    } else {
      this.justRemoved[name] = undefined;
    }
    this.held[name].push(entry);
  }

  remove(name) {
    const entry = name === 'queue' ? this.held.queue.shift() : this.held[name].pop();
    this.justRemoved[name] = { ...entry, direction: undefined };
  }

  get here() {
    if (this.event.kind === 'finish') return undefined;
    if (this.event.kind === 'return') return this.event.cell;
    return this.held.route.at(-1)?.cell ?? this.current?.cell ?? this.maze.entrance;
  }

  roleOf(cell) {
    const holds = (name) => this.held[name].some((entry) => entry.cell === cell);
    if (this.maze.walls[cell]) return 'wall';
    if (holds(THREADS[this.work])) return this.hasArrived ? 'path' : 'thread';
    if (holds('queue')) return 'frontier';
    if (this.work === 'queue' && this.visited.has(cell)) return 'explored';
    if (!this.marks.has(cell)) return 'open';
    return this.everOnThread.has(cell) ? 'dead-end' : 'marked';
  }

  cell(cell) {
    const thread = this.held[THREADS[this.work]].map((entry) => entry.cell);
    return {
      cell,
      role: this.roleOf(cell),
      marked: this.marks.has(cell),
      from: this.parents.get(cell),
      previous: thread[thread.lastIndexOf(cell) - 1],
      direction: this.held[this.work].findLast((entry) => entry.cell === cell)?.direction,
      distance: this.distances.get(cell),
    };
  }

  get counts() {
    return { ...this.totals, visited: this.visited.size };
  }
}
