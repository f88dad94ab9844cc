import { FormatError, readMaze, type Reading } from '../../formats';
import { readEnd } from '../../formats/setup';
import type { End } from '../../maze';
import type { Question } from './question';

export interface GivenMaze extends Reading {
  /** Ends that neither the maze's text nor the student has stated. */
  guessedEnds: End[];
  /** An end that the student typed is not a cell, and was left out. */
  badEnd?: End;
}

/** The student's maze, with the ends typed beside it. Throws a FormatError. */
export function readGivenMaze({ maze: text, corrections, ends }: Question): GivenMaze {
  const reading = readMaze(text, corrections);
  const given: GivenMaze = { ...reading, guessedEnds: reading.assumedEnds ?? [] };
  for (const end of ['entrance', 'exit'] as const) {
    const typed = ends[end].match(/-?\d+/g)?.join() ?? ends[end].trim();
    if (typed === '') continue;
    try {
      given.maze = { ...given.maze, [end]: readEnd(new Map([[end, typed]]), end, end, given.maze) };
      given.guessedEnds = given.guessedEnds.filter((each) => each !== end);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      given.badEnd ??= end;
    }
  }
  return given;
}
