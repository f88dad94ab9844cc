import { DELTAS, positionOf, type Corners, type Direction, type Maze } from '../maze';
import { splitAtRegion } from './tags';

export interface ProgramSettings {
  maze: Maze;
  directions: readonly Direction[];
  corners: Corners;
}

function settingsInC({ maze, directions, corners }: ProgramSettings): string[] {
  const { rows, cols, walls } = maze;
  const pair = ({ row, col }: { row: number; col: number }): string => `{${row}, ${col}}`;
  return [
    `enum { ROWS = ${rows}, COLS = ${cols}, DIRS = ${directions.length} };`,
    'int maze[ROWS][COLS] = {',
    ...Array.from({ length: rows }, (_, r) => `  {${walls.subarray(r * cols, (r + 1) * cols)}},`),
    '};',
    `const Pos start = ${pair(positionOf(maze, maze.entrance))};`,
    `const Pos goal = ${pair(positionOf(maze, maze.exit))};`,
    `const Pos moves[DIRS] = {${directions.map((name) => pair(DELTAS[name])).join(', ')}};`,
    `const bool strict_corners = ${corners === 'strict'};`,
  ];
}

/** One file: the listing with its own headers written in and the maze filled in. Tags stay. */
export function assembleProgram(
  file: string,
  read: (file: string) => string,
  settings: ProgramSettings,
): string {
  const whole = read(file).replace(/^#include "(.+)"$/gm, (_, header: string) => read(header));
  const [before, , after] = splitAtRegion(whole.split('\n'), 'settings');
  return [...before, ...settingsInC(settings), ...after].join('\n');
}
