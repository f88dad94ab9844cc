import { assertMaze, cellAt, cellName, type Maze, type Size } from '../maze';

const SIGNATURE = 'clew-maze';
const VERSION = 1;

function readEnd(fields: Map<string, string>, name: string, size: Size): number {
  const match = /^(\d+)\s*,\s*(\d+)$/.exec(fields.get(name) ?? '');
  if (!match) throw new Error(`The file needs a line such as "${name}: 0,0".`);
  const cell = cellAt(size, { row: Number(match[1]), col: Number(match[2]) });
  if (cell === undefined) throw new Error(`The ${name}, ${match[0]}, is outside the maze.`);
  return cell;
}

/** Reads the site's own format; see docs/formats.md. */
export function readClewFile(text: string): Maze {
  const lines = text
    .split('\n')
    .map((line, index) => ({ text: line.trim(), number: index + 1 }))
    .filter((line) => line.text !== '');
  if (lines.shift()?.text !== `${SIGNATURE} ${VERSION}`) {
    throw new Error(`The first line must be "${SIGNATURE} ${VERSION}".`);
  }
  const fields = new Map<string, string>();
  const rows: string[] = [];
  for (const line of lines) {
    const field = /^(\w+):\s*(.*)$/.exec(line.text);
    if (field) fields.set(field[1], field[2]);
    else if (/[^#.]/.test(line.text)) throw new Error(`Line ${line.number} may hold only # and .`);
    else if (line.text.length === (rows[0] ?? line.text).length) rows.push(line.text);
    else throw new Error(`Line ${line.number} is not as long as the first row.`);
  }
  if (rows.length === 0) throw new Error('The file has no rows.');
  const size = { rows: rows.length, cols: rows[0].length };
  const maze = {
    ...size,
    walls: Uint8Array.from(rows.join(''), (symbol) => (symbol === '#' ? 1 : 0)),
    entrance: readEnd(fields, 'entrance', size),
    exit: readEnd(fields, 'exit', size),
  };
  assertMaze(maze);
  return maze;
}

export function writeClewFile(maze: Maze): string {
  const { rows, cols, walls } = maze;
  const rowText = (row: number): string =>
    Array.from(walls.subarray(row * cols, (row + 1) * cols), (wall) => (wall ? '#' : '.')).join('');
  return [
    `${SIGNATURE} ${VERSION}`,
    `entrance: ${cellName(maze, maze.entrance)}`,
    `exit: ${cellName(maze, maze.exit)}`,
    '',
    ...Array.from({ length: rows }, (_, row) => rowText(row)),
    '',
  ].join('\n');
}
