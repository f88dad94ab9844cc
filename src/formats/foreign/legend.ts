// From symbols to walls and marked ends.
import { positionOf, type Size } from '../../maze';
import { assertEven, assertSymbols, maskOf } from '../lines';
import { FormatError } from '../problems';
import { fix, guess, type Corrections, type Guess } from '../reading';
import { assertSize } from '../setup';
import { borderCells } from './border';
import { widthOf } from './cells';
import type { Layout } from './ends';
import type { Row, Sheet } from './sheet';
import { statedWall } from './stated-wall';
import { areTwosWalls, ENTRANCES, EXITS, FLOORS, noneOf, SYMBOLS, WALLS } from './symbols';

interface Grid extends Size {
  /** Upper case, row after row. */
  cells: string;
  lineOf(cell: number): number;
}

/** Throws unless the rows form a rectangle within the limits. */
export function sizeOf(rows: readonly Row[]): Size {
  const size = { rows: rows.length, cols: widthOf(rows) };
  assertSize(size);
  for (const { stray, number } of rows) {
    if (stray) throw new FormatError((say) => say.unknownSymbol(number, stray.slice(0, 20)));
  }
  assertEven(rows);
  return size;
}

const presentIn = ({ cells }: Grid, symbols: string): string[] =>
  [...symbols].filter((symbol) => cells.includes(symbol));

const isLone = ({ cells }: Grid, symbol: string): boolean =>
  cells.includes(symbol) && cells.indexOf(symbol) === cells.lastIndexOf(symbol);

function cellsWith(grid: Grid, symbols: string): number[] {
  if (presentIn(grid, symbols).length === 0) return [];
  const found: number[] = [];
  const matches = maskOf(grid.cells, symbols);
  for (let cell = 0; cell < matches.length; cell++) if (matches[cell]) found.push(cell);
  return found;
}

/** Failing a marker, a symbol that usually means something else marks the end if it stands alone. */
function markerSymbols(grid: Grid): { entrances: string; exits: string } {
  const hasMainWall = presentIn(grid, '#1').some((symbol) => !isLone(grid, symbol));
  const choose = (markers: string, others: (string | false)[]): string =>
    presentIn(grid, markers).join('') || others.find((other) => other && isLone(grid, other)) || '';
  const entrances = choose(ENTRANCES, [hasMainWall && '@']);
  const mayBeExit = hasMainWall && entrances !== '';
  return {
    entrances,
    exits: choose(EXITS, [grid.cells.includes(' ') && '.', mayBeExit && '*', mayBeExit && 'X']),
  };
}

/** Stars that touch both ends, among walls of another kind, are a solution that was printed. */
function hasTrail(grid: Grid, ends: readonly (number | undefined)[]): boolean {
  const touchesStar = (cell: number | undefined): boolean =>
    cell !== undefined &&
    [-grid.cols, -1, 1, grid.cols].some((step) => grid.cells[cell + step] === '*');
  return ends.every(touchesStar) && presentIn(grid, `1${WALLS}`).length > 1;
}

/** Where 1 is open, the usual two ends are 1s and, unlike a wall around the maze, the border has 0s. */
function likelyWallDigit(grid: Grid): string {
  const { cells } = grid;
  const zeros = borderCells(grid).filter((cell) => cells[cell] === '0');
  return cells[0] === '1' && cells.at(-1) === '1' && zeros.length > 2 ? '0' : '1';
}

/** Digits beside drawn walls, or beside dashes that may be minus signs, have no safe reading. */
function assertUnmixed(grid: Grid, drawnWalls: readonly string[]): void {
  const clashes = [
    ...(grid.cells.includes('1') ? drawnWalls : []),
    ...(grid.cells.includes('0') ? presentIn(grid, '-') : []),
  ];
  if (clashes.length === 0) return;
  const line = grid.lineOf(grid.cells.indexOf(clashes[0]));
  throw new FormatError((say) => say.mixedSymbols(line, clashes[0]));
}

/** `text` is all that the sheet was read from, since a legend may stand anywhere in it. */
export function layoutOf(sheet: Sheet, text: string, { invert = false }: Corrections): Layout {
  const size = sizeOf(sheet.rows);
  assertSymbols(sheet.rows, noneOf(SYMBOLS));
  const written = sheet.rows.map((row) => row.text.toUpperCase()).join('');
  // Where 2 is written for 1, the rules for 1 apply.
  const one = areTwosWalls(written) ? '2' : '1';
  const cells = one === '1' ? written : written.replaceAll(one, '1');
  const grid: Grid = {
    ...size,
    cells,
    lineOf: (cell) => sheet.rows[positionOf(size, cell).row].number,
  };

  const markers = markerSymbols(grid);
  const [entrances, exits] = [cellsWith(grid, markers.entrances), cellsWith(grid, markers.exits)];
  if (entrances.length > 1) {
    const [first, second] = entrances.slice(0, 2).map(grid.lineOf);
    throw new FormatError((say) => say.twoEntrances(first, second));
  }
  const isTrailDrawn = hasTrail(grid, [entrances[0], exits[0]]);
  const alwaysOpen = markers.entrances + markers.exits + (isTrailDrawn ? '*' : '');
  const terrain = (symbols: string): string[] =>
    presentIn(grid, symbols).filter((symbol) => !alwaysOpen.includes(symbol));
  assertUnmixed(grid, terrain(WALLS));

  const isDigital = terrain(WALLS).length === 0 && terrain('01').length > 0;
  const legend = isDigital && !sheet.wallDigit ? statedWall(text, ['0', one]) : undefined;
  const statedDigit = sheet.wallDigit ?? legend?.digit.replace(one, '1');
  const wallDigit = isDigital ? (statedDigit ?? (one === '1' ? likelyWallDigit(grid) : '1')) : '1';
  const [solid, open] = [WALLS + wallDigit, `${FLOORS} ${wallDigit === '1' ? 0 : 1}`].map(terrain);
  const [wallSymbols, floorSymbols] =
    invert && !sheet.hasFixedWalls ? [open, solid] : [solid, open];

  const guesses: Guess[] = [guess((say) => say.notation(sheet.notation, size)), ...sheet.guesses];
  if (!sheet.hasFixedWalls) {
    const canInvert = invert || (wallSymbols.length > 0 && floorSymbols.length > 0);
    guesses.push(
      guess(
        (say) =>
          say.sentences([
            ...(legend && !invert ? [say.legend(legend.line)] : []),
            say.walls(wallSymbols.map((symbol) => symbol.replace('1', one))),
          ]),
        canInvert && fix((say) => say.invert(), { invert: !invert }),
      ),
    );
  }
  if (isTrailDrawn) guesses.push(guess((say) => say.trail()));
  if (exits.length > 1) guesses.push(guess((say) => say.severalExits(exits.length)));
  const [entrance, exit] = [entrances, exits].map((found) =>
    found.length > 0 ? { cell: found[0], symbol: cells[found[0]] } : undefined,
  );
  return {
    ...size,
    walls: maskOf(cells, wallSymbols),
    marked: { entrance, exit },
    stated: sheet.stated,
    guesses,
  };
}
