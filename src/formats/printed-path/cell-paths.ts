// Gathers lines of cells into one path or several.
import { pairs } from 'd3-array';
import type { CellLine } from './cell-lines';
import { applyPops } from './pops';
import { coincide, OutputError, touch, type PrintedCell, type PrintedPath } from './printout';
import { denies, hasContent, isHeading, namesAnEnd, unnumbered } from './wording';

interface Block {
  heading: string;
  lines: CellLine[];
}

const firstOf = ({ cells }: CellLine): PrintedCell => cells[0];
const lastOf = ({ cells }: CellLine): PrintedCell => cells[cells.length - 1];
const hasCells = ({ cells }: CellLine): boolean => cells.length > 0;

/** Empties lines such as "Exit: (4,4)" before or after the path, unless they carry it on. */
function withoutRemarks(lines: CellLine[]): CellLine[] {
  const filled = lines.filter(hasCells);
  const isRemark = ({ cells, text }: CellLine): boolean =>
    namesAnEnd(text) && (cells.length === 1 || (cells.length === 2 && !touch(cells[0], cells[1])));
  const [first, last] = [
    filled.findIndex((line) => !isRemark(line)),
    filled.findLastIndex((line) => !isRemark(line)),
  ];
  // Words on most lines are the notation itself.
  if (first < 0 && filled.length > 2) return lines;
  const remarks = new Set(filled.filter((_, index) => index < first || index > last));
  const [before, after] = [filled[first - 1], filled[last + 1]];
  if (before?.cells.length === 1 && touch(lastOf(before), firstOf(filled[first])))
    remarks.delete(before);
  if (first >= 0 && after?.cells.length === 1 && touch(lastOf(filled[last]), firstOf(after)))
    remarks.delete(after);
  return lines.map((line) => (remarks.has(line) ? { ...line, cells: [] } : line));
}

/** A heading starts a block, unless the cells run straight on. Throws at a stray line with digits. */
function blocksOf(lines: CellLine[]): Block[] {
  const blocks: Block[] = [];
  let between: CellLine[] = [];
  for (const line of lines) {
    if (!hasCells(line)) {
      if (hasContent(line.text)) between.push(line);
      continue;
    }
    const block = blocks.at(-1);
    const ownHeading = line.cells.length > 2 && isHeading(line.text) ? line : undefined;
    const heading = ownHeading ?? between.findLast(({ text }) => isHeading(text));
    if (block) {
      const restarts = coincide(firstOf(block.lines[0]), firstOf(line));
      const runsOn = !restarts && touch(lastOf(block.lines[block.lines.length - 1]), firstOf(line));
      const isNew =
        (heading && !runsOn) || (restarts && (between.length > 0 || line.cells.length > 2));
      if (isNew) blocks.push({ heading: heading?.text ?? '', lines: [line] });
      else {
        const stray = between.find(({ text }) => /\d/.test(unnumbered(text)));
        if (stray) throw new OutputError({ kind: 'interrupted', line: stray });
        block.lines.push(line);
      }
    } else blocks.push({ heading: heading?.text ?? '', lines: [line] });
    between = [];
  }
  return blocks;
}

/** Lines such as "(0,0) -> (1,0)", "(1,0) -> (2,0)" name each inner cell twice. */
function cellsOf({ lines }: Block): PrintedCell[] {
  const areMoves =
    lines.every(({ cells }) => cells.length === 2) &&
    pairs(lines).every(([line, next]) => coincide(lastOf(line), firstOf(next)));
  return areMoves ? [firstOf(lines[0]), ...lines.map(lastOf)] : lines.flatMap(({ cells }) => cells);
}

/** With nothing between them, paths are told apart only if they all have the same two ends. */
function splitAtRestarts(cells: PrintedCell[]): PrintedCell[][] {
  const starts = [...cells.keys()].filter((index) => coincide(cells[index], cells[0]));
  const parts = starts.map((start, index) => cells.slice(start, starts[index + 1]));
  const last = cells[cells.length - 1];
  const areAlike = parts.every((part) => part.length > 1 && coincide(part[part.length - 1], last));
  return areAlike ? parts : [cells];
}

export function cellPaths(lines: CellLine[]): { paths: PrintedPath[]; used: Set<number> } {
  const blocks = blocksOf(withoutRemarks(lines));
  // A pair that stands apart from a longer path is a size, or an end.
  const long = blocks.filter(({ lines }) => lines.length > 1 || lines[0].cells.length > 1);
  const kept = long.length > 0 ? long : blocks;
  const isDenied = lines.some(({ text }) => denies(text));
  return {
    paths: kept.flatMap((block) => {
      const { cells: left, popped } = applyPops(cellsOf(block), isDenied);
      return splitAtRestarts(left).map((cells) => ({ heading: block.heading, cells, popped }));
    }),
    used: new Set(kept.flatMap(({ lines }) => lines.map(({ number }) => number))),
  };
}
