import type { Level } from '../../formats/drill-link';
import type { MistakeKind } from '../../practice/drill/score';
import { counted } from '../numbers';

export const practice = {
  label: 'Drill',
  level: 'Level',
  levels: {
    1: '1: small, right first',
    2: '2: larger, any order',
    3: '3: eight directions',
  } satisfies Record<Level, string>,
  another: 'New maze',
  share: 'Copy link for a class',
  position: (place: number, count: number): string => `${place} of ${count}`,
  progress: (right: number, answered: number): string => `${right} of ${answered} right so far`,
  first: 'Only your first answer to each question counts.',
  reveal: 'Show the answer',
  skip: 'Skip',
  next: 'Next',
  about: (place: number, answer: string): string => `Question ${place}: ${answer}`,
  answers: {
    nextCell: (cell: string): string => `${cell} came next.`,
    return: (caller: string, value: boolean | undefined): string =>
      `it returned ${value === undefined ? '' : `[code:${value}] `}to the call for ${caller}.`,
    order: (cells: string): string => `it will hold ${cells}, oldest first.`,
  },
  score: (right: number, count: number): string => `${right} of ${count} right first time`,
  flawless: 'No mistakes: you predicted the whole run.',
  skipped: (count: number): string => `${counted(count, 'question')} not attempted.`,
  review: 'What to look at again',
  times: (count: number): string => counted(count, 'time'),
  kinds: {
    neighbours: 'Choosing a cell that is not an open neighbour',
    marks: 'Entering a cell that is marked',
    directions: 'Losing the order of the directions',
    resuming: 'Going on from the wrong place after a dead end',
    returns: 'Where a call returns to, and with what',
    stack: 'What the stack holds',
    queue: 'What the queue holds, and what leaves it next',
    pruning: 'Entering a cell by a route that is no shorter',
    estimate: 'Which entry has the least f',
    bugs: 'Finding the faulty line',
    cost: 'How the maze changes a search’s cost',
  } satisfies Record<MistakeKind, string>,
  nextDrill: 'Next drill',
  nextLevel: 'Next level',
  again: 'Do this one again',
  playground: 'Step through this run',
};

export type PracticeMessages = typeof practice;
