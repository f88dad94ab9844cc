import { median, range } from 'd3-array';

/** Fresh unless one is given, so that nothing can be tuned to the mazes. */
export const seed = Number(process.env.SEED ?? Math.floor(Math.random() * 1e6));
export const round = (value) => Number(value.toPrecision(3));

/** Median milliseconds. `prepare` is not timed. */
export function time(work, prepare = () => undefined, runs = 7) {
  gc();
  return median(range(runs), () => {
    const input = prepare();
    const start = performance.now();
    work(input);
    return performance.now() - start;
  });
}

/** What the result of `make` keeps alive, in typed arrays and on the heap. */
export function bytesKept(make) {
  const used = () => {
    gc();
    gc();
    const { arrayBuffers, heapUsed } = process.memoryUsage();
    return arrayBuffers + heapUsed;
  };
  const before = used();
  const kept = make();
  const bytes = used() - before;
  // Using it here keeps it alive until it has been weighed.
  return kept && bytes;
}

export function report(title, rows) {
  console.log(`\n${title}`);
  console.table(rows);
}
