import { defineSites, type Outcome, type Recorder } from '../trace';
import type { Board } from './board';
import { Distances } from './distances';
import { COMMON_SITES, found, noPath, type Solver } from './solver';

const sites = defineSites({
  ...COMMON_SITES,
  'label-entrance': 'label',
  'push-entrance': 'push',
  'exit-test': 'exit-test',
  keep: 'keep',
  'pop-exit': 'pop',
  probe: 'probe',
  label: 'label',
  push: 'push',
  pop: 'pop',
});
const { at } = sites;

interface StackEntry {
  cell: number;
  /** The direction last tried; -1 before the first. */
  direction: number;
  /** So that the top entry alone keeps a whole path, without a copy. */
  beneath?: StackEntry;
}

function search(board: Board, record: Recorder): Outcome {
  const fewest = new Distances(board, record);
  fewest.label(at['label-entrance'], board.entrance, 0);
  record.push(at['push-entrance'], board.entrance);
  const stack: StackEntry[] = [{ cell: board.entrance, direction: -1 }];
  let best: StackEntry | undefined;

  /** Resumes at the entry's next direction. Returns whether it finds a shorter way to some cell. */
  function advance(top: StackEntry): boolean {
    while (++top.direction < board.directionCount) {
      if (fewest.probe(at.probe, top.cell, top.direction, stack.length)) return true;
    }
    return false;
  }

  while (stack.length > 0) {
    const top = stack[stack.length - 1];
    if (record.testExit(at['exit-test'], top.cell)) {
      record.keep(at.keep);
      best = top;
      record.pop(at['pop-exit']);
      stack.pop();
    } else if (advance(top)) {
      const next = board.neighbour(top.cell, top.direction);
      fewest.label(at.label, next, stack.length);
      record.push(at.push, next);
      stack.push({ cell: next, direction: -1, beneath: top });
    } else {
      record.pop(at.pop);
      stack.pop();
    }
  }

  const path: number[] = [];
  for (let entry = best; entry; entry = entry.beneath) path.push(entry.cell);
  return best ? found(path.reverse()) : noPath();
}

/** Backtracks on after each find, entering a cell only by a shorter route. Finds the fewest moves. */
export const stackShortest: Solver<typeof sites> = {
  sites,
  traits: { work: 'stack', notes: 'distances', keeps: 'best' },
  search,
};
