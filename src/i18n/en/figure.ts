import type { CellRole, VerdictName, WorkStructure } from '../../trace';
import { counted, number } from '../numbers';
import { directions } from './directions';
import { narration } from './narration';

export const figure = {
  narration,
  directions,
  list: (items: string[]): string => items.join(', '),
  keys: 'Left and Right arrows step, Space plays, Home and End jump.',
  panelTabs: 'Panel to show',
  more: (count: number): string => `${number(count)} more`,
  entries: (panel: string): string => `Contents: ${panel.toLowerCase()}`,
  empty: 'empty',
  maze: {
    title: 'Maze',
    summary: (rows: number, cols: number): string =>
      `${counted(rows, 'row')} by ${counted(cols, 'column')}. Arrow keys move from cell to cell.`,
    order: 'tries',
    entrance: 'entrance',
    exit: 'exit',
    knight: 'the search is here',
    roles: {
      wall: 'wall',
      open: 'open',
      marked: 'marked',
      thread: 'on the thread',
      'dead-end': 'dead end',
      frontier: 'on the frontier',
      explored: 'explored',
      path: 'on the path',
    } satisfies Record<CellRole, string>,
    verdicts: {
      open: 'open',
      wall: 'wall',
      marked: 'marked',
      outside: 'outside',
      corner: 'corner',
    } satisfies Record<VerdictName, string>,
  },
  calls: {
    title: 'Call stack',
    size: (depth: number): string => `depth ${number(depth)}`,
    returned: 'returned',
  },
  stack: {
    title: 'Stack',
    size: (size: number): string => counted(size, 'entry', 'entries'),
    popped: 'popped',
  },
  queue: {
    title: 'Queue',
    size: (size: number): string => `${number(size)} waiting`,
    front: 'front',
    back: 'back',
    dequeued: 'dequeued',
    distance: 'distance',
  },
  linkedList: {
    title: 'Linked list',
    size: (size: number): string => counted(size, 'node'),
  },
  code: {
    title: 'Code',
    waiting: (calls: number): string => counted(calls, 'call waits here', 'calls wait here'),
  },
  controls: {
    first: 'First step',
    back: 'Step back',
    play: 'Play',
    pause: 'Pause',
    forward: 'Step forward',
    last: 'Last step',
    reset: 'Back to where this example began',
    speed: 'Speed',
    slider: 'Step',
    position: (step: number, last: number): string => `step ${number(step)} of ${number(last)}`,
    chart: {
      calls: 'depth',
      stack: 'stack size',
      queue: 'queue length',
    } satisfies Record<WorkStructure, string>,
  },
};

export type FigureMessages = typeof figure;
