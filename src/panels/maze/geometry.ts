import { line } from 'd3-shape';
import { positionOf, type Maze, type Size } from '../../maze';
import type { CellState } from '../../trace';
import { CELL } from './glyphs';

type Point = [x: number, y: number];

export function centreOf(size: Size, cell: number): Point {
  const { row, col } = positionOf(size, cell);
  return [(col + 0.5) * CELL, (row + 0.5) * CELL];
}

/** A transform that moves the origin to the cell's centre. */
export function onCell(size: Size, cell: number): string {
  return `translate(${centreOf(size, cell)})`;
}

/** Degrees clockwise from up. */
export function heading(size: Size, from: number, to: number): number {
  const [[x0, y0], [x1, y1]] = [centreOf(size, from), centreOf(size, to)];
  return Math.round((Math.atan2(x1 - x0, y0 - y1) * 180) / Math.PI);
}

export function lineThrough(size: Size, cells: readonly number[]): string {
  return line()(cells.map((cell) => centreOf(size, cell))) ?? '';
}

/** One path that joins each cell to the cell named by one of its fields. */
export function linksOf(size: Size, states: CellState[], field: 'from' | 'previous'): string {
  return states
    .map((state) => lineThrough(size, [state[field] ?? state.cell, state.cell]))
    .join('');
}

export function wallsPath({ walls, ...size }: Maze): string {
  let path = '';
  walls.forEach((isWall, cell) => {
    if (!isWall) return;
    const { row, col } = positionOf(size, cell);
    path += `M${col * CELL} ${row * CELL}h${CELL}v${CELL}h-${CELL}z`;
  });
  return path;
}

export function gridPath({ rows, cols }: Size): string {
  let path = '';
  for (let row = 1; row < rows; row++) path += `M0 ${row * CELL}h${cols * CELL}`;
  for (let col = 1; col < cols; col++) path += `M${col * CELL} 0v${rows * CELL}`;
  return path;
}
