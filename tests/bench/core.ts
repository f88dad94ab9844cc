// Times the core, beside PathFinding.js. Usage: npm run bench:core [-- SEED]
import { median, range } from 'd3-array';
import PF from 'pathfinding';
import { readMaze, writeArray, writeClewFile } from '../../src/formats';
import { readLink, writeLink } from '../../src/formats/link';
import { DEFAULT_SETTINGS } from '../../src/formats/setup';
import { generate, GENERATORS } from '../../src/maze/generators';
import { DEFAULT_DIRECTIONS, rowsOf } from '../../src/maze';
import { solve } from '../../src/solvers';
import { openMaze, perfectMaze, randomMaze } from '../support/big-mazes';

const seed = Number(process.argv[2] ?? Math.floor(Math.random() * 1e6));
const RUNS = 7;
const SEEKS = 500;
const round = (value) => Number(value.toPrecision(3));

/** Median milliseconds. `prepare` is not timed. */
function time(work, prepare = () => undefined) {
  gc();
  return median(range(RUNS), () => {
    const input = prepare();
    const start = performance.now();
    work(input);
    return performance.now() - start;
  });
}

function timePeer(Finder, { rows, cols, walls }) {
  const matrix = Array.from({ length: rows }, (_, row) =>
    walls.subarray(row * cols, (row + 1) * cols),
  );
  return time(
    (grid) => new Finder().findPath(0, 0, cols - 1, rows - 1, grid),
    () => new PF.Grid(cols, rows, matrix),
  );
}

/** Reads what a figure shows: both ends of each structure and 32 x 32 cells. */
function look(trace, step) {
  const snapshot = trace.at(step);
  for (const structure of [snapshot.work, snapshot.list]) {
    structure.oldest(2);
    structure.newest(9);
  }
  const here = snapshot.here ?? 0;
  const { cols } = trace.maze;
  snapshot.cells({
    row: Math.floor(here / cols) - 16,
    col: (here % cols) - 16,
    rows: 32,
    cols: 32,
  });
  return snapshot.counts;
}

function timeSeek(trace, from, to) {
  const stepOf = (index) => Math.floor(trace.length * (from + ((to - from) * index) / SEEKS));
  const sweep = () => Array.from({ length: SEEKS }, (_, index) => look(trace, stepOf(index)));
  return time(sweep) / SEEKS;
}

function bufferBytes() {
  gc();
  gc();
  return process.memoryUsage().arrayBuffers;
}

function measure(maze, solver) {
  const run = () => solve(maze, { solver, directions: DEFAULT_DIRECTIONS });
  const ms = time(run);
  const Finder = { bfs: PF.BreadthFirstFinder, astar: PF.AStarFinder }[solver];
  const peer = Finder && timePeer(Finder, maze);
  const before = bufferBytes();
  const trace = run();
  const bytes = bufferBytes() - before;
  const start = performance.now();
  look(trace, trace.length >> 1);
  const firstSeek = performance.now() - start;
  return {
    steps: trace.length,
    ms: round(ms),
    'x peer': peer ? round(peer / ms) : '',
    'bytes/step': round(bytes / trace.length),
    'first seek ms': round(firstSeek),
    'early seek ms': round(timeSeek(trace, 0, 0.1)),
    'late seek ms': round(timeSeek(trace, 0.9, 1)),
  };
}

const results = {};
for (const side of [255, 1023]) {
  const mazes = {
    perfect: perfectMaze(side, seed),
    open: openMaze(side),
    random: randomMaze(side, seed),
  };
  for (const [kind, maze] of Object.entries(mazes)) {
    for (const solver of ['bfs', 'astar', 'recursive', 'stack']) {
      results[`${solver} ${kind} ${side}`] = measure(maze, solver);
    }
  }
}
for (const solver of ['stack-shortest', 'all-paths']) {
  results[`${solver} random 255`] = measure(randomMaze(255, seed), solver);
}

const chores = {};
for (const side of [323, 1023]) {
  const note = (name, work) =>
    (chores[name] = { ...chores[name], [`${side} ms`]: round(time(work)) });
  for (const generator of GENERATORS) {
    note(`generate ${generator}`, () =>
      generate({ generator, rows: side, cols: side, seed, loops: 0.1, density: 0.25 }),
    );
  }
  const maze = randomMaze(side, seed);
  const setup = { maze, settings: DEFAULT_SETTINGS, step: 0 };
  const writers = {
    file: () => writeClewFile(setup),
    'C array': () => writeArray('c', maze),
    digits: () =>
      rowsOf(maze)
        .map((row) => row.join(' '))
        .join('\n'),
    link: () => writeLink(setup),
  };
  for (const [name, write] of Object.entries(writers)) {
    const text = write();
    if (name !== 'digits') note(`write ${name}`, write);
    note(`read ${name}`, () => (name === 'link' ? readLink : readMaze)(text));
  }
}

console.log(`seed ${seed}`);
console.table(results);
console.table(chores);
