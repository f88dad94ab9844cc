import { MAX_SIDE, type Area } from '../../maze';
import { assertImageSize } from '../limits';
import { fix, guess, type Corrections, type Guess, type Reading } from '../reading';
import { assertSize } from '../setup';
import { boundsOf, inkOf, type Picture } from './ink';
import { placeEnds } from './ends';
import { cellCentres } from './scale';

/** For each pixel row, and each pixel column, how many of its pixels differ from the one before. */
function edgesOf(ink: Uint8Array, width: number, area: Area): Uint32Array[] {
  const [rowEdges, colEdges] = [new Uint32Array(area.rows), new Uint32Array(area.cols)];
  for (let row = 0; row < area.rows; row++) {
    for (let col = 0, at = (area.row + row) * width + area.col; col < area.cols; col++, at++) {
      if (row > 0) rowEdges[row] += ink[at] ^ ink[at - width];
      if (col > 0) colEdges[col] += ink[at] ^ ink[at - 1];
    }
  }
  return [rowEdges, colEdges];
}

/** Reads a black-and-white picture, given as RGBA. Throws only a FormatError. */
export function readPixels(picture: Picture, corrections: Corrections = {}): Reading {
  assertImageSize(picture);
  const { invert = false, keepMargin = false, pixelsAreCells = false } = corrections;
  const { ink, canvas, isSmoothed } = inkOf(picture, invert);
  const guesses: Guess[] = [
    guess(
      (say) => say.wallShade(!invert),
      fix((say) => say.invert(), { invert: !invert }),
    ),
  ];

  const drawn = boundsOf(ink, picture.width, canvas);
  const hasMargin =
    drawn.row > canvas.row &&
    drawn.col > canvas.col &&
    drawn.row + drawn.rows < canvas.row + canvas.rows &&
    drawn.col + drawn.cols < canvas.col + canvas.cols;
  const area = hasMargin && !keepMargin ? drawn : canvas;
  if (hasMargin) {
    const other = fix((say) => say.keepMargin(!keepMargin), { keepMargin: !keepMargin });
    guesses.push(
      guess((say) => say.margin(keepMargin), (keepMargin || fitsAsCells(canvas)) && other),
    );
  }

  const scaled = cellCentres(edgesOf(ink, picture.width, area), isSmoothed);
  if (scaled) {
    const other = fix((say) => say.readPixels(!pixelsAreCells), {
      pixelsAreCells: !pixelsAreCells,
    });
    guesses.push(guess((say) => say.cellSize(pixelsAreCells), fitsAsCells(canvas) && other));
  }
  const [ys, xs] =
    scaled && !pixelsAreCells
      ? scaled
      : [area.rows, area.cols].map((length) => [...Array(length).keys()]);
  const size = { rows: ys.length, cols: xs.length };
  assertSize(size);
  const walls = new Uint8Array(size.rows * size.cols);
  ys.forEach((y, row) => {
    const start = (area.row + y) * picture.width + area.col;
    for (let col = 0; col < size.cols; col++) walls[row * size.cols + col] = ink[start + xs[col]];
  });
  guesses.unshift(guess((say) => say.notation('picture', size)));
  return placeEnds({ ...size, walls, marked: {}, guesses }, corrections);
}

function fitsAsCells({ rows, cols }: Area): boolean {
  return Math.max(rows, cols) <= MAX_SIDE;
}
