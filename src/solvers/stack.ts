import { defineSites, type Outcome, type Recorder } from '../trace';
import type { Board } from './board';
import { COMMON_SITES, found, noPath, type Solver } from './solver';

const sites = defineSites({
  ...COMMON_SITES,
  'mark-entrance': 'mark',
  'push-entrance': 'push',
  'exit-test': 'exit-test',
  probe: 'probe',
  mark: 'mark',
  push: 'push',
  pop: 'pop',
});
const { at } = sites;

interface Entry {
  cell: number;
  /** The direction last tried; -1 before the first. */
  direction: number;
}

/** Resumes at the entry's next direction. Returns whether it finds a way on. */
function advance(board: Board, top: Entry): boolean {
  while (++top.direction < board.directionCount) {
    if (board.probe(at.probe, top.cell, top.direction)) return true;
  }
  return false;
}

function search(board: Board, record: Recorder): Outcome {
  board.mark(at['mark-entrance'], board.entrance);
  record.push(at['push-entrance'], board.entrance);
  const stack: Entry[] = [{ cell: board.entrance, direction: -1 }];

  while (stack.length > 0) {
    const top = stack[stack.length - 1];
    if (record.testExit(at['exit-test'], top.cell)) return found(stack.map(({ cell }) => cell));

    if (advance(board, top)) {
      const next = board.neighbour(top.cell, top.direction);
      board.mark(at.mark, next);
      record.push(at.push, next);
      stack.push({ cell: next, direction: -1 });
    } else {
      record.pop(at.pop);
      stack.pop();
    }
  }
  return noPath();
}

/** Depth-first search on an explicit stack. Enters cells in exactly the order of `recursive`. */
export const stack: Solver<typeof sites> = {
  sites,
  traits: { work: 'stack', notes: 'marks' },
  search,
};
