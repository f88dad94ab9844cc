// The numbers that online judges put around a grid: its size before it, its ends before or after.
import type { Line } from '../lines';
import { FormatError } from '../problems';
import { fix, guess, type Corrections, type Guess } from '../reading';
import { hasCells, isEven, splitCells, trimmedEnd, widthOf } from './cells';
import type { Pair, StatedEnds } from './ends';
import { sizeOf } from './legend';
import type { Sheet } from './sheet';
import { anyOf, ENTRANCES } from './symbols';

type Body = Pick<Sheet, 'rows' | 'stated' | 'guesses'>;

interface NumberLine extends Line {
  numbers: number[];
}

const MOST_LINES_AROUND = 4;

/** The lines at the start of `lines` that hold only a few numbers. */
function leadingNumberLines(lines: readonly Line[]): NumberLine[] {
  const found: NumberLine[] = [];
  for (const line of lines.slice(0, Math.min(MOST_LINES_AROUND, lines.length - 1))) {
    const tokens = trimmedEnd(line.text)
      .split(/[\s,;x×*()]+/i, 9)
      .filter(Boolean);
    if (
      tokens.length === 0 ||
      tokens.length > 6 ||
      !tokens.every((token) => /^(?:0|-1|[1-9]\d{0,4})$/.test(token))
    )
      break;
    found.push({ ...line, numbers: tokens.map(Number) });
  }
  return found;
}

const numbersIn = (lines: readonly NumberLine[]): number[] => lines.flatMap((line) => line.numbers);
const packed = ({ text }: Line): string => text.replace(/[\s,;]/g, '');
const isBinary = (line: Line): boolean => /^[01]+$/.test(packed(line));

/** From the last four numbers, or from two for the entrance alone. */
function endsIn(lines: readonly NumberLine[]): StatedEnds {
  const values = lines
    .flatMap(({ numbers, number }) => numbers.map((value) => ({ value, line: number })))
    .slice(-4);
  const pairAt = (at: number): Pair | undefined =>
    values[at + 1] && { numbers: [values[at].value, values[at + 1].value], line: values[at].line };
  return {
    entrance: pairAt(0),
    exit: pairAt(2),
    countFrom: values.some(({ value }) => value === 0) ? 0 : 1,
  };
}

/** `n` or `rows cols`, perhaps with a count of cases before, or a limit or the ends after. */
function sidesIn(head: readonly NumberLine[]): number[] | undefined {
  const numbers = numbersIn(head);
  const sides = numbers.length > 4 ? numbers.slice(0, -4) : numbers;
  if (sides.length === 1) return [sides[0], sides[0]];
  if (sides.length === 3 && head[0].numbers.length === 1) return sides.slice(1);
  return sides.length <= 3 ? sides.slice(0, 2) : undefined;
}

/** "0 0" or "-1 -1" ends a judge's input, and a single number is its answer. */
function endsAfter(tail: readonly NumberLine[]): StatedEnds | 'none' | undefined {
  const last = tail.at(-1)?.numbers ?? [];
  const isFinal = last.length === 1 || last.every((value) => value <= 0);
  const lines = isFinal && numbersIn(tail).length !== 4 ? tail.slice(0, -1) : tail;
  const count = numbersIn(lines).length;
  return count === 0 ? 'none' : count === 2 || count === 4 ? endsIn(lines) : undefined;
}

function between(lines: readonly Line[], head: readonly Line[], tail: readonly Line[]): Line[] {
  const [after, before] = [head.at(-1)?.number ?? 0, tail.at(0)?.number ?? Infinity];
  const inner = lines.filter(({ number }) => number > after && number < before);
  return inner.slice(Math.max(0, inner.findIndex(hasCells)), inner.findLastIndex(hasCells) + 1);
}

/** The shortest header whose size the lines after it have, as rows and columns in either order. */
function withSize(
  lines: readonly Line[],
  heads: NumberLine[],
  tails: NumberLine[],
  corrections: Corrections,
): Body | undefined {
  for (let headCount = 1; headCount <= heads.length; headCount++) {
    const head = heads.slice(0, headCount);
    const sides = sidesIn(head);
    for (let tailCount = 0; sides && tailCount <= tails.length; tailCount++) {
      const tail = tails.slice(tails.length - tailCount);
      const [inner, after] = [between(lines, head, tail), endsAfter(tail)];
      const mayFit = sides.some(
        (side) => side > 0 && side >= inner.filter(hasCells).length && side <= inner.length,
      );
      if (!after || !mayFit) continue;
      const { rows, guesses } = splitCells(inner, corrections);
      const cols = widthOf(rows);
      const isTailRows =
        tailCount > 0 && tail.every((line) => isBinary(line) && packed(line).length === cols);
      if (
        isTailRows ||
        ![sides.join(), sides.toReversed().join()].includes(`${rows.length},${cols}`)
      )
        continue;
      const stated = numbersIn(head).length > 4 ? endsIn(head) : after;
      return { rows, guesses, ...(stated !== 'none' && { stated }) };
    }
  }
  return undefined;
}

/** Without a header, only numbers that could not be a row are taken for the ends. */
function withoutSize(lines: readonly Line[], tails: NumberLine[], corrections: Corrections): Body {
  const tail = tails.slice(tails.at(-1)?.numbers.length === 2 ? -2 : -1);
  const numbers = numbersIn(tail);
  if (numbers.length === 4 && tail[0].numbers.length % 2 === 0) {
    const body = splitCells(between(lines, [], tail), corrections);
    const isNoRow =
      numbers.some((value) => value > 3) || (tail.length === 2 && widthOf(body.rows) > 3);
    if (isNoRow && body.rows.length > 1) return { ...body, stated: endsIn(tail) };
  }
  return splitCells(lines, corrections);
}

/** 0 1 2 3 or 1 2 3 4, and so on, to the width of the rows below. */
function withRuler(lines: readonly Line[], corrections: Corrections): Body | undefined {
  const numbers = lines[0].text.slice(0, 20_000).match(/\d+/g)?.map(Number) ?? [];
  const counts =
    numbers.length > 3 &&
    numbers[0] <= 1 &&
    numbers.every((value, at) => value === numbers[0] + at);
  if (!counts || lines.length === 1) return undefined;
  const body = splitCells(between(lines, [lines[0]], []), corrections);
  return widthOf(body.rows) === numbers.length ? body : undefined;
}

function couldBeRow(line: Line, { rows, stated }: Body): boolean {
  const cells = packed(line);
  const entrances = [cells, ...rows.map(({ text }) => text)].filter((text) =>
    anyOf(ENTRANCES).test(text),
  );
  return (
    !stated &&
    cells.length === widthOf(rows) &&
    /^[013]*2?[013]*$/.test(cells) &&
    entrances.length < 2
  );
}

function assertNoFalseSize(
  [first]: NumberLine[],
  lines: readonly Line[],
  corrections: Corrections,
): void {
  if (!first || first.numbers.length > 2 || first.numbers.some((side) => side < 1)) return;
  const { rows } = splitCells(between(lines, [first], []), corrections);
  const isRow = first.numbers.length === 1 ? isBinary(first) : first.numbers.join() === '1,1';
  if (isRow || packed(first).length === rows[0].text.length) return;
  const size = sizeOf(rows);
  throw new FormatError((say) =>
    say.sizeMisfit(first.number, trimmedEnd(first.text).trim().slice(0, 40), size),
  );
}

/** Splits a block into cells, without its header and with the ends that its numbers give. */
export function readBody(lines: readonly Line[], corrections: Corrections): Body {
  const filled = lines.filter(hasCells);
  const heads = leadingNumberLines(filled);
  const tails = leadingNumberLines(filled.toReversed()).toReversed();
  const sized = withSize(lines, heads, tails, corrections);
  const headed = sized ?? withRuler(lines, corrections);
  if (!headed) {
    assertNoFalseSize(heads, lines, corrections);
    return withoutSize(lines, tails, corrections);
  }
  const { number } = lines[0];
  const whole = couldBeRow(lines[0], headed) && splitCells(lines, corrections);
  const isAmbiguous = whole && isEven(whole.rows) && whole.rows.length === headed.rows.length + 1;
  const isRow = isAmbiguous && corrections.firstLineIsRow === true;
  const header: Guess = guess(
    (say) => (isRow ? say.firstRow : sized ? say.sizeHeader : say.ruler)(number),
    isAmbiguous && fix((say) => say.readFirstLine(!isRow), { firstLineIsRow: !isRow }),
  );
  const body = isRow ? whole : headed;
  return { ...body, guesses: [header, ...body.guesses] };
}
