// What characters mean in a maze, in either letter case. The digits 0 and 1 may be wall or floor.

export const WALLS = '#@%*+XW█▓■⬛';
export const FLOORS = '.-O_·□░⬜';
export const ENTRANCES = 'SAP2';
export const EXITS = 'GEFTB3';
export const MARKERS = ENTRANCES + EXITS;
export const TERRAIN = `01${WALLS}${FLOORS} `;
export const SYMBOLS = TERRAIN + MARKERS;

const escaped = (symbols: string): string => symbols.replace('-', '\\-');

export const anyOf = (symbols: string): RegExp => new RegExp(`[${escaped(symbols)}]`, 'i');
export const noneOf = (symbols: string): RegExp => new RegExp(`[^${escaped(symbols)}]`, 'iu');

/** How much of a short text is made of `symbols`, from 0 to 1. */
export function shareOf(symbols: string, text: string): number {
  const upper = [...text.toUpperCase()];
  return upper.filter((symbol) => symbols.includes(symbol)).length / Math.max(1, upper.length);
}

/** Many 2s, with nothing else for a wall, are walls and no entrances. */
export function areTwosWalls(cells: string): boolean {
  return cells.split('2', 4).length > 3 && !anyOf(`1${WALLS}`).test(cells);
}

/** The digit that a number such as "1.0" or "0.000e+00" stands for. */
export function digitOf(token: string): string | undefined {
  return /^(\d)(?:\.0*)?(?:e[+-]?0+)?f?$/i.exec(token)?.[1];
}
