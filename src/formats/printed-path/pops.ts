// A trace of pushes and pops, played out.
import { coincide, type PrintedCell } from './printout';

const keyOf = ({ first, second }: PrintedCell): string => `${first},${second}`;

/**
 * The cells left on the stack. Pops that unwind it all at the end are the path being printed, unless
 * the program says that there is none: then no cell is left.
 */
export function applyPops(
  cells: PrintedCell[],
  isDenied: boolean,
): { cells: PrintedCell[]; popped: number } {
  const pops = cells.filter(({ retreat }) => retreat);
  if (pops.length === 0 || cells[0].retreat) return { cells, popped: 0 };
  const stack: PrintedCell[] = [];
  const places = new Map<string, number>();
  let depth = 0;
  for (const cell of cells) {
    if (cell.retreat) {
      const place = places.get(keyOf(cell)) ?? depth;
      if (place >= depth || !coincide(stack[place], cell)) continue;
      // A cell below the top can only be the one gone back to.
      depth = cell.retreat === 'from' && place === depth - 1 ? place : place + 1;
    } else if (depth === 0 && stack.length > 0 && !coincide(stack[0], cell)) {
      // This stack holds cells still to be visited, so its pops are the order of visits.
      return { cells: isDenied ? [] : pops, popped: 0 };
    } else {
      stack.length = depth;
      places.set(keyOf(cell), depth);
      depth = stack.push(cell);
    }
  }
  if (depth > 1) stack.length = depth;
  else if (isDenied) stack.length = 0;
  return { cells: stack, popped: cells.length - pops.length - stack.length };
}
