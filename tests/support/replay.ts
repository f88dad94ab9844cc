// Replays a trace's events on plain arrays: the model that snapshots must agree with.

const ADDS = { call: 'calls', link: 'list', push: 'stack', enqueue: 'queue', retrace: 'route' };
const REMOVES = { return: 'calls', unlink: 'list', pop: 'stack', dequeue: 'queue' };
const THREADS = { calls: 'list', stack: 'stack', queue: 'route' };

export class Replay {
  held = { calls: [], list: [], stack: [], queue: [], route: [] };
  justRemoved = {};
  marks = new Set();
  visited = new Set();
  enteredSinceMark = new Set();
  newestEntries = new Map();
  kept = [];
  parents = new Map();
  distances = new Map();
  totals = { probes: 0, backtracks: 0, peak: 0, marks: 0, added: 0 };
  hasArrived = false;

  constructor(trace) {
    this.maze = trace.maze;
    this.trace = trace;
    this.isOpenSet = trace.traits.work === 'open-set';
    this.work = this.isOpenSet ? 'queue' : trace.traits.work;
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
    if (kind === 'mark' || kind === 'label') {
      this.marks.add(cell);
      this.enteredSinceMark.delete(cell);
    }
    if (kind === 'label') this.distances.set(cell, this.distanceTo(cell));
    if (kind === 'unmark') this.marks.delete(cell);
    if (kind === 'move') this.position = cell;
    if (kind === 'keep') this.kept.push(this.thread);
    if (kind === 'exit-test' && event.isExit) this.hasArrived = true;
    if (kind === 'unlink' || kind === 'pop' || event.tag === 'stopped') this.hasArrived = false;
    if (kind === 'call' || kind === 'push') this.enteredSinceMark.add(cell);
    if (kind === 'pop' || (kind === 'return' && !event.value)) this.totals.backtracks++;
    if (kind === 'call' || kind === 'push' || kind === 'dequeue') this.visited.add(cell);
    if (ADDS[kind]) this.add(ADDS[kind], { cell, addedAt: step });
    if (REMOVES[kind]) this.remove(REMOVES[kind]);
    this.totals.peak = Math.max(this.totals.peak, this.held[this.work].length);
    this.totals.marks = Math.max(this.totals.marks, this.marks.size);
    if (event.tag === 'found') {
      this.answer = { best: this.kept.at(-1), every: this.kept[0] }[this.trace.traits.keeps];
    }
  }

  get thread() {
    return this.answer ?? this.held[THREADS[this.work]].map((entry) => entry.cell);
  }

  /** With no walls in the way. */
  between(from, to) {
    const { cols } = this.maze;
    const down = Math.abs(Math.floor(from / cols) - Math.floor(to / cols));
    const across = Math.abs((from % cols) - (to % cols));
    const saving = this.trace.directions.length === 8 ? 2 - Math.SQRT2 : 0;
    return down + across - saving * Math.min(down, across);
  }

  distanceTo(cell) {
    if (this.work === 'stack') return this.held.stack.length;
    if (!this.current) return 0;
    return this.current.distance + (this.isOpenSet ? this.between(this.current.cell, cell) : 1);
  }

  add(name, entry) {
    if (name === this.work) this.parents.set(entry.cell, this.current?.cell);
    if (name === this.work) this.totals.added++;
    if (name === 'queue') {
      entry.distance = this.distanceTo(entry.cell);
      this.distances.set(entry.cell, entry.distance);
      this.newestEntries.set(entry.cell, entry);
    } else {
      this.justRemoved[name] = undefined;
    }
    this.held[name].push(entry);
    if (name === 'queue' && this.isOpenSet) {
      entry.priority = entry.distance + this.between(entry.cell, this.maze.exit);
      const excess = (a, b) => Math.round((a.priority - b.priority) * 1e6);
      this.held.queue.sort((a, b) => excess(a, b) || b.addedAt - a.addedAt);
    }
  }

  remove(name) {
    const entry = name === 'queue' ? this.held.queue.shift() : this.held[name].pop();
    this.justRemoved[name] = { ...entry, direction: undefined };
  }

  get here() {
    if (this.event.kind === 'finish' && this.event.tag !== 'stopped') return undefined;
    if (this.position !== undefined) return this.position;
    if (this.event.kind === 'return') return this.event.cell;
    if (this.event.kind === 'retrace') return this.event.cell;
    return this.current?.cell ?? this.maze.entrance;
  }

  roleOf(cell) {
    if (this.maze.walls[cell]) return 'wall';
    if (this.thread.includes(cell)) return this.hasArrived || this.answer ? 'path' : 'thread';
    if (this.work === 'queue' && this.parents.has(cell)) {
      const isWaiting = this.held.queue.includes(this.newestEntries.get(cell));
      return isWaiting ? 'frontier' : 'explored';
    }
    if (!this.marks.has(cell)) return 'open';
    if (!this.enteredSinceMark.has(cell)) return 'marked';
    return this.trace.traits.notes === 'marks' ? 'dead-end' : 'explored';
  }

  cell(cell) {
    const { thread } = this;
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
    const parents = this.work === 'queue' ? Math.max(0, this.parents.size - 1) : 0;
    return { ...this.totals, parents, visited: this.visited.size };
  }
}
