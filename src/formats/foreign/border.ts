import type { Size } from '../../maze';

/** In reading order, each once. */
export function borderCells({ rows, cols }: Size): number[] {
  const cells: number[] = [];
  for (let row = 0; row < rows; row++) {
    const step = row === 0 || row === rows - 1 ? 1 : Math.max(1, cols - 1);
    for (let col = 0; col < cols; col += step) cells.push(row * cols + col);
  }
  return cells;
}
