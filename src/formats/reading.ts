import type { End, Maze } from '../maze';
import type { Remarks } from './remarks';
import type { Settings } from './setup';

/** Plain data that overrules the reader's guesses. What does not apply to a text is ignored. */
export interface Corrections {
  /** Walls and open cells change places. */
  invert?: boolean;
  /** The number of the first row and column in the coordinates that the text gives. */
  countFrom?: 0 | 1;
  /** Those coordinates are x,y. */
  columnFirst?: boolean;
  swapEnds?: boolean;
  /** The first line is no header. */
  firstLineIsRow?: boolean;
  /** Spaces in character art never separate cells. */
  spacesAreCells?: boolean;
  /** Blank lines part several mazes, and the first is wanted. */
  firstBlockOnly?: boolean;
  keepMargin?: boolean;
  pixelsAreCells?: boolean;
}

export interface Fix {
  label(say: Remarks): string;
  /** To be merged over the current ones. */
  corrections: Corrections;
}

export interface Guess {
  explain(say: Remarks): string;
  fixes: Fix[];
}

export interface Reading {
  maze: Maze;
  settings?: Settings;
  name?: string;
  /** From a link. */
  step?: number;
  /** Ends of which the text gives no sign, so that an open cell was chosen. */
  assumedEnds?: End[];
  guesses: Guess[];
}

/** A fix that does not apply may be given as `false`. */
export function guess(explain: Guess['explain'], ...fixes: (Fix | false)[]): Guess {
  return { explain, fixes: fixes.filter((each) => each !== false) };
}

export function fix(label: Fix['label'], corrections: Corrections): Fix {
  return { label, corrections };
}
