import { MAX_SIDE } from '../maze';

/** What can be wrong with a link or a file, in English. Other languages follow this table. */
export const PROBLEMS = {
  tooLarge: (rows: number, cols: number): string =>
    `The maze is ${rows} × ${cols}, and the limit is ${MAX_SIDE} cells a side.`,
  endOutside: (end: 'entrance' | 'exit', position: string): string =>
    `The ${end}, ${position}, is outside the maze.`,
  badSetting: (name: string, value: string): string =>
    `“${value}” is not a valid value for “${name}”.`,
  newerVersion: (version: string): string =>
    `This was saved in format version ${version}, which needs a newer Clew.`,
  linkWithoutMaze: (): string => 'The link holds no maze. It may have been cut off.',
  linkCutOff: (): string => 'The link is cut off or damaged. Copy all of it and try again.',
  linkSymbol: (row: number): string =>
    `Row ${row} of the link’s grid holds something other than 0 and 1.`,
  linkRagged: (row: number, length: number, expected: number): string =>
    `Row ${row} of the link’s grid has ${length} cells, and the first has ${expected}. The link may have been cut off.`,
  linkInflates: (): string => 'The link unpacks to more cells than its size allows.',
};

export type Problems = typeof PROBLEMS;

/** Bad input. Its message is in English; `explain` gives it in another language. */
export class FormatError extends Error {
  constructor(readonly explain: (problems: Problems) => string) {
    super(explain(PROBLEMS));
  }
}
