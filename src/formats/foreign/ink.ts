// From colours to wall and floor.
import { sum } from 'd3-array';
import type { Area } from '../../maze';
import type { ImageSize } from '../limits';
import { FormatError } from '../problems';

export interface Picture extends ImageSize {
  /** RGBA. */
  data: Uint8ClampedArray;
}

/** Classes of pixel. A class is an index into a table of counts. */
const [CLEAR, DARK, GREY_DARK, GREY_LIGHT, LIGHT, COLOUR_DARK, COLOUR_LIGHT] = [
  0, 1, 2, 3, 4, 5, 6,
];
/** More mid-grey than this is a photograph, not smoothed edges. */
const MOST_GREY = 1 / 3;

function classify({ width, height, data }: Picture): { classes: Uint8Array; counts: Uint32Array } {
  const classes = new Uint8Array(width * height);
  const counts = new Uint32Array(COLOUR_LIGHT + 1);
  for (let pixel = 0, at = 0; pixel < classes.length; pixel++, at += 4) {
    const red = data[at];
    const green = data[at + 1];
    const blue = data[at + 2];
    const shade = (2 * red + 5 * green + blue) >> 3;
    let kind = shade < 96 ? DARK : shade < 128 ? GREY_DARK : shade < 160 ? GREY_LIGHT : LIGHT;
    if (Math.abs(red - green) > 96 || Math.abs(green - blue) > 96 || Math.abs(red - blue) > 96)
      kind = shade < 128 ? COLOUR_DARK : COLOUR_LIGHT;
    if (data[at + 3] < 128) kind = CLEAR;
    classes[pixel] = kind;
    counts[kind]++;
  }
  return { classes, counts };
}

/** The smallest part of `within` that holds every pixel that is not 0. There must be one. */
export function boundsOf(pixels: Uint8Array, width: number, within: Area): Area {
  let [top, bottom, left, right] = [Infinity, 0, Infinity, 0];
  for (let row = within.row; row < within.row + within.rows; row++) {
    let [first, last] = [within.col, within.col + within.cols - 1];
    while (first <= last && !pixels[row * width + first]) first++;
    if (first > last) continue;
    while (!pixels[row * width + last]) last--;
    [top, bottom] = [Math.min(top, row), row];
    [left, right] = [Math.min(left, first), Math.max(right, last)];
  }
  return { row: top, col: left, rows: bottom - top + 1, cols: right - left + 1 };
}

interface Drawing {
  /** 1 for each pixel of wall. */
  ink: Uint8Array;
  /** The picture without a transparent surround. */
  canvas: Area;
  isSmoothed: boolean;
}

export function inkOf(picture: Picture, invert: boolean): Drawing {
  const { classes, counts } = classify(picture);
  const countOf = (kinds: number[]): number => sum(kinds, (kind) => counts[kind]);
  // Beside black walls, colour is a flag or a drawn path. Without them it may be the wall itself.
  const isBlackOnWhite = counts[DARK] > counts[COLOUR_DARK];
  const dark = isBlackOnWhite ? [DARK, GREY_DARK] : [DARK, GREY_DARK, COLOUR_DARK];
  const opaque = classes.length - counts[CLEAR];
  const hasBothShades = countOf(dark) > 0 && countOf(dark) < opaque;
  const isOneShadeOnClear = !hasBothShades && opaque > 0 && counts[CLEAR] > 0;
  const grey = countOf([GREY_DARK, GREY_LIGHT]);
  const isPhotograph = grey > MOST_GREY * opaque;
  if (!isOneShadeOnClear && (!hasBothShades || isPhotograph))
    throw new FormatError((say) => say.notBlackAndWhite());

  const whole = { row: 0, col: 0, rows: picture.height, cols: picture.width };
  const canvas = hasBothShades ? boundsOf(classes, picture.width, whole) : whole;
  const inks = Uint8Array.from(counts, (_, kind) =>
    (hasBothShades ? dark.includes(kind) : kind !== CLEAR) === invert ? 0 : 1,
  );
  for (let pixel = 0; pixel < classes.length; pixel++) classes[pixel] = inks[classes[pixel]];
  return { ink: classes, canvas, isSmoothed: grey > 0 };
}
