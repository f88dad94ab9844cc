// How many pixels a picture spends on a cell.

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
  const unit = singles.reduce((sum, run) => sum + run) / singles.length;
  const isWhole = (run: number): boolean =>
    Math.abs(run - Math.round(run / unit) * unit) <= 1 + unit / 8;
  return least > 1 && runs.every(isWhole) ? unit : undefined;
}

function centresOf(runs: readonly number[], cellsIn: (run: number) => number): number[] {
  const centres: number[] = [];
  let start = 0;
  for (const run of runs) {
    for (let count = cellsIn(run); count > 0; count--) centres.push(start + (run >> 1));
    start += run;
  }
  return centres;
}

/**
 * From the runs of identical pixel lines along each axis, one pixel to sample for each cell.
 * Undefined where a cell is a single pixel.
 */
export function cellCentres(axes: readonly number[][]): number[][] | undefined {
  if (axes.every(isThinWalled)) return axes.map((runs) => centresOf(runs, () => 1));
  const unit = unitOf(axes.flat());
  return unit ? axes.map((runs) => centresOf(runs, (run) => Math.round(run / unit))) : undefined;
}
