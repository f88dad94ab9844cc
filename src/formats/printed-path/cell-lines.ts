// Finds the cells on each line, whatever the notation.
import { pairs, rollup } from 'd3-array';
import type { Line } from '../lines';
import { assertStepCount, OutputError, touch, type PrintedCell } from './printout';
import { deniesInWords, unlabelled, unnumbered } from './wording';

export interface CellLine extends Line {
  cells: PrintedCell[];
}

/** A hyphen straight after a digit joins two cells, and is no minus sign. */
const NUMBER = String.raw`(?<!\d)-?\d+`;
const LABEL = String.raw`(?:\b(?:row|column|col|[rcxyij])|[行列]) ?[=:]? ?`;
const MARKED_CELL = new RegExp(
  [
    // Labelled: x=1 y=2, and 第1行第2列.
    String.raw`[([{]?${LABEL}${NUMBER} ?[,;]? ?${LABEL}${NUMBER}[)\]}]?`,
    String.raw`${NUMBER} ?[行列] ?,? ?第? ?${NUMBER} ?[行列]`,
    String.raw`\[ ?${NUMBER} ?\] ?\[ ?${NUMBER} ?\]`,
    // A third item is the direction taken from the cell.
    String.raw`[([{] ?${NUMBER}(?: ?[,;] ?| )${NUMBER}(?: ?[,;] ?[^,;()[\]{}]{1,12}| \d)? ?[)\]}]`,
  ].join('|'),
  'gi',
);
const COLUMN_LEADS = /^[([{]?(?:c|列)|^-?\d+ ?列/i;
const PART_OF_A_CELL = /[([] ?-?\d+ ?(?:,|$)|, ?-?\d+ ?[)\]]|\[-?\d+\] ?\[|\] ?\[-?\d/;
const NUMBERS = new RegExp(NUMBER, 'g');
const LINKS = /<-+|[-=]+>|[←→⇒]/g;
/** Words, then numbers with nothing but punctuation between them, then words. */
const BARE = /^([^\d]*?)(-?\d(?:[-\d ,;|<>[\]]*\d)?)([^\d]*)$/;

const holdsPair = (text: string): boolean => /\d[ ,]+-?\d/.test(text);
const numbersIn = (text: string): number[] => (text.match(NUMBERS) ?? []).map(Number);

function cellsOf(numbers: number[], line: number): PrintedCell[] {
  return Array.from({ length: numbers.length >> 1 }, (_, index) => ({
    first: numbers[2 * index],
    second: numbers[2 * index + 1],
    line,
  }));
}

/** Throws where the line also holds something that may be a damaged cell. */
function markedCells(line: Line): PrintedCell[] {
  const cells: PrintedCell[] = [];
  const rest = line.text.replace(MARKED_CELL, (cell) => {
    const [first, second] = numbersIn(cell);
    const isTurned = COLUMN_LEADS.test(cell);
    cells.push(...cellsOf(isTurned ? [second, first] : [first, second], line.number));
    return '\n';
  });
  const gaps = cells.length > 0 ? rest.split('\n') : [];
  const hasStrayPair = gaps.some((text, index) => {
    const isRemark = (index === 0 || index === cells.length) && /\p{L}/u.test(text);
    return !isRemark && holdsPair(unnumbered(text.trim()));
  });
  const isRowOfNumbers = cells.length === 0 && /^[[{]+[-\d, ]{7,}[\]}]+,?$/.test(rest);
  if (hasStrayPair || (PART_OF_A_CELL.test(rest) && !isRowOfNumbers))
    throw new OutputError({ kind: 'broken-cell', line });
  return cells;
}

interface BareLine {
  line: Line;
  numbers: number[];
  /** The words around the numbers. */
  wording: string;
  /** Written as in "0,0 1,0" or "0 0 -> 1 0", and not as one even row. */
  isGrouped: boolean;
}

function bareLine(line: Line): BareLine | undefined {
  const whole = unnumbered(line.text.replace(LINKS, '|'));
  const text = unlabelled(whole, holdsPair);
  const [, before, digits, after] = BARE.exec(text) ?? [];
  if (!digits) return undefined;
  return {
    line,
    numbers: numbersIn(digits),
    wording: (whole.slice(0, whole.length - text.length) + before + after).replace(/\P{L}/gu, ''),
    isGrouped: new Set(digits.split(NUMBERS).slice(1, -1)).size > 1,
  };
}

const smoothness = (cells: PrintedCell[]): number =>
  pairs(cells).filter(([one, other]) => touch(one, other)).length;

/** Cells with no brackets or labels. Rows of a printed maze and lone remarks give none. */
function bareCells(lines: Line[]): Map<Line, PrintedCell[]> {
  const all = lines.flatMap((line) => bareLine(line) ?? []);
  const shapeOf = ({ wording, numbers }: BareLine): string => `${wording} ${numbers.length}`;
  const shapes = rollup(all, ({ length }) => length, shapeOf);
  const isRepeated = (bare: BareLine): boolean => (shapes.get(shapeOf(bare)) ?? 0) > 1;
  const found = new Map<Line, PrintedCell[]>();
  const triples: BareLine[] = [];
  for (const bare of all) {
    const { line, numbers, wording, isGrouped } = bare;
    const cells = cellsOf(numbers, line.number);
    if (numbers.length > 3) {
      const isWalk = smoothness(cells) >= 0.75 * (cells.length - 1);
      const isMazeRow = isRepeated(bare) && new Set(numbers).size <= 4;
      if (!isGrouped && (isMazeRow || !isWalk)) continue;
      if (numbers.length % 2 === 1) throw new OutputError({ kind: 'broken-cell', line });
      found.set(line, cells);
    } else if (numbers.length === 3) {
      if (isRepeated(bare)) triples.push(bare);
    } else if (numbers.length === 2 && (wording === '' || isRepeated(bare))) found.set(line, cells);
  }

  // Of three numbers, either the last is a direction or the first counts the steps.
  const [leading, trailing] = [0, 1].map((from) =>
    triples.flatMap(({ line, numbers }) => cellsOf(numbers.slice(from, from + 2), line.number)),
  );
  const isCounted = pairs(triples).every(([one, next]) => next.numbers[0] === one.numbers[0] + 1);
  const chosen = isCounted && smoothness(trailing) >= smoothness(leading) ? trailing : leading;
  if (triples.length > found.size)
    triples.forEach(({ line }, index) => found.set(line, [chosen[index]]));
  return found;
}

/** Every line, with its cells if it has any. Cells in brackets or with labels outrank bare ones. */
export function readCellLines(lines: Line[]): CellLine[] {
  let count = 0;
  function withCells(line: Line, cells: PrintedCell[]): CellLine {
    assertStepCount((count += cells.length));
    return { ...line, cells };
  }
  const marked = lines.map((line) =>
    withCells(line, deniesInWords(line.text) ? [] : markedCells(line)),
  );
  if (count > 2) return marked;
  const bare = bareCells(marked.filter(({ cells }) => cells.length === 0));
  if (count === 2 && [...bare.values()].flat().length < 2) return marked;
  return marked.map((line) => withCells(line, bare.get(line) ?? line.cells));
}
