import type { Size, End } from '../maze';

const NOTATIONS = {
  digits: 'rows of digits',
  art: 'a drawing in characters',
  array: 'an array in code',
  booleans: 'an array in code, with true as 1 and false as 0',
  'thin-walls': 'a drawing with thin walls, where each piece of wall becomes a cell',
  'line-art': 'a drawing whose lines are walls, one character to a cell',
  'moving-ai': 'a Moving AI map, where @, O, T and W are walls',
  picture: 'a picture',
};
export type Notation = keyof typeof NOTATIONS;

const quoted = (symbols: readonly string[]): string =>
  symbols.map((symbol) => (symbol === ' ' ? 'a space' : `“${symbol}”`)).join(' or ');

/** What the reader guessed, and the corrections on offer, in English. Other languages follow. */
export const REMARKS = {
  notation: (notation: Notation, { rows, cols }: Size): string =>
    `Read as ${NOTATIONS[notation]}: ${rows} × ${cols} cells.`,
  chosenArray: (line: number, count: number): string =>
    `Of ${count} arrays, the one on line ${line} was taken.`,

  walls: (symbols: readonly string[]): string =>
    symbols.length > 0 ? `A wall is ${quoted(symbols)}.` : 'No cell is a wall.',
  legend: (line: number): string => `The legend on line ${line} was followed.`,
  wallShade: (isDark: boolean): string => `${isDark ? 'Dark' : 'Light'} pixels are walls.`,
  invert: (): string => 'Swap walls and open cells',
  trail: (): string => '“*” was taken for a drawn path, and is open.',
  spaces: (areCells: boolean): string =>
    areCells ? 'Every space is an open cell.' : 'Spaces separate the cells.',
  readSpaces: (asCells: boolean): string =>
    asCells ? 'Spaces are open cells' : 'Spaces separate cells',

  sentences: (each: readonly string[]): string => each.join(' '),
  endMarked: (end: End, position: string, symbol: string): string =>
    `The ${end}, (${position}), is marked “${symbol}”.`,
  endStated: (end: End, position: string, line: number): string =>
    `The ${end}, (${position}), is given on line ${line}.`,
  endInGap: (end: End, position: string): string =>
    `The ${end}, (${position}), is a gap in the border.`,
  endAssumed: (end: End, position: string): string =>
    `No ${end} was found, so an open cell, (${position}), was chosen.`,
  endOnWall: (end: End): string => `The ${end} is on a wall.`,
  severalExits: (count: number): string => `${count} exits are marked; the first was taken.`,
  coordinates: (countFrom: number, isColumnFirst: boolean): string =>
    `Coordinates were read as ${isColumnFirst ? 'x, y' : 'row, column'}, counting from ${countFrom}.`,
  countFrom: (first: number): string => `Count from ${first}`,
  readOrder: (isColumnFirst: boolean): string =>
    `Read as ${isColumnFirst ? 'x, y' : 'row, column'}`,
  endsSwapped: (): string => 'The entrance and the exit were swapped.',
  swapEnds: (): string => 'Swap entrance and exit',

  sizeHeader: (line: number): string => `Line ${line} gives the size, and is not a row.`,
  moreCases: (line: number): string => `Another maze starts on line ${line}; the first was taken.`,
  blocks: (count: number, isFirstOnly: boolean): string =>
    `Blank lines split the rows into ${count} blocks; ${isFirstOnly ? 'the first was taken' : 'they were read as one maze'}.`,
  readBlocks: (firstOnly: boolean): string =>
    firstOnly ? 'Take the first block only' : 'Join the blocks',
  ruler: (line: number): string => `Line ${line} numbers the columns, and is not a row.`,
  firstRow: (line: number): string => `Line ${line} is the first row.`,
  readFirstLine: (asRow: boolean): string => (asRow ? 'It is a row' : 'It is a header'),
  skipped: (line: number, count: number): string =>
    count === 1
      ? `Line ${line} was skipped as a title or note.`
      : `${count} lines of other text were skipped, the first on line ${line}.`,

  margin: (isKept: boolean): string =>
    isKept ? 'The margin is part of the maze.' : 'The margin was removed.',
  keepMargin: (keep: boolean): string => (keep ? 'Keep the margin' : 'Remove the margin'),
  cellSize: (isOnePixel: boolean): string =>
    isOnePixel ? 'Each pixel is a cell.' : 'Each cell is drawn with several pixels.',
  readPixels: (asCells: boolean): string =>
    asCells ? 'One pixel to a cell' : 'Several pixels to a cell',
};

export type Remarks = typeof REMARKS;
