// How many pixels a picture spends on a cell.
import { sum } from 'd3-array';

/** How many pixels from an edge smoothing leaves its trace. */
const BLUR = 2;

const greatestDivisor = (one: number, other: number): number =>
  other === 0 ? one : greatestDivisor(other, one % other);

/** Thin and thick runs take turns: walls drawn as lines, with wide corridors between them. */
function isThinWalled(runs: readonly number[]): boolean {
  const [thin, thick] = [0, 1].map((parity) => runs.filter((_, index) => index % 2 === parity));
  const isEven = (lengths: number[]): boolean => Math.max(...lengths) - Math.min(...lengths) <= 1;
  return (
    thick.length > 1 &&
    runs.length % 2 === 1 &&
    isEven(thin) &&
    isEven(thick) &&
    thick[0] > 2 * thin[0]
  );
}

/** Pixels to a cell; a fraction if the picture was resized. Undefined where the runs share none. */
function unitOf(runs: readonly number[]): number | undefined {
  const divisor = runs.reduce(greatestDivisor);
  if (divisor > 1) return divisor;
  const least = Math.min(...runs);
  const singles = runs.filter((run) => run <= least + 1);
  const unit = sum(singles) / singles.length;
  const isWhole = (run: number): boolean =>
    Math.abs(run - Math.round(run / unit) * unit) <= 1 + unit / 8;
  return least > 1 && runs.every(isWhole) ? unit : undefined;
}

function centresOf(runs: readonly number[], cellsIn: (run: number) => number): number[] {
  const centres: number[] = [];
  let start = 0;
  for (const run of runs) {
    const count = cellsIn(run);
    for (let cell = 0; cell < count; cell++)
      centres.push(start + Math.floor(((cell + 0.5) * run) / count));
    start += run;
  }
  return centres;
}

/** The lengths of the stretches between edges. */
function runsOf(edges: Uint32Array): number[] {
  const runs = [0];
  for (const edge of edges) {
    if (edge > 0) runs.push(0);
    runs[runs.length - 1]++;
  }
  return runs;
}

/** Smoothing rounds corners, which leaves weak edges beside each true one. */
function sharpened(edges: Uint32Array): Uint32Array {
  const strongest = edges.map((edge, at) => {
    const isInside = at > BLUR && at < edges.length - BLUR;
    const near = edges.subarray(at - BLUR, at + BLUR + 1);
    const wider = edges.subarray(Math.max(0, at - 3 * BLUR), at + 3 * BLUR + 1);
    const isPeak = near.indexOf(Math.max(...near)) === BLUR && 3 * edge > Math.max(...wider);
    return isInside && isPeak ? edge : 0;
  });
  const [kept, all] = [strongest, edges].map((each) => each.reduce((sum, edge) => sum + edge));
  return 2 * kept > all ? strongest : edges;
}

function centresFrom(edges: readonly Uint32Array[]): number[][] | undefined {
  const axes = edges.map(runsOf);
  if (axes.every(isThinWalled)) return axes.map((runs) => centresOf(runs, () => 1));
  const unit = unitOf(axes.flat());
  return unit ? axes.map((runs) => centresOf(runs, (run) => Math.round(run / unit))) : undefined;
}

/**
 * From the strength of the edge before each pixel line, along each axis, the pixel to sample for
 * each cell. Undefined where a cell is a single pixel.
 */
export function cellCentres(
  edges: readonly Uint32Array[],
  isSmoothed: boolean,
): number[][] | undefined {
  return centresFrom(edges) ?? (isSmoothed ? centresFrom(edges.map(sharpened)) : undefined);
}
