import { defineSites, type Outcome, type Recorder } from '../trace';
import type { Board } from './board';
import { COMMON_SITES, found, noPath, type Solver } from './solver';
import { runCall, StackOverflow, type Call } from './trampoline';
import { withoutBug, type Variant } from './variants';

const sites = defineSites({
  ...COMMON_SITES,
  'mark-entrance': 'mark',
  'append-entrance': 'link',
  'move-entrance': 'move',
  'first-call': 'call',
  'exit-test': 'exit-test',
  'return-exit': 'return',
  probe: 'probe',
  mark: 'mark',
  append: 'link',
  move: 'move',
  call: 'call',
  resume: 'resume',
  'return-found': 'return',
  'remove-tail': 'unlink',
  restore: 'move',
  'return-dead-end': 'return',
  'remove-entrance': 'unlink',
});
const { at } = sites;

/** Where endless recursion overflows, unless the maze is so large that a true path could be longer. */
const STACK_FRAMES = 1000;

interface Search {
  board: Board;
  record: Recorder;
  path: number[];
  variant: Variant | undefined;
  /** All calls have the same position object, where otherwise each has its own. */
  isShared: boolean;
}

function* searchFrom(search: Search, here: { cell: number }): Call<boolean> {
  const { board, record, path, variant, isShared } = search;
  const calledAt = here.cell;
  if (record.testExit(at['exit-test'], here.cell)) return record.return(at['return-exit'], true);

  for (let direction = 0; direction < board.directionCount; direction++) {
    if (!board.probe(at.probe, here.cell, direction)) continue;
    const next = board.neighbour(here.cell, direction);
    if (variant !== 'no-mark') board.mark(at.mark, next);
    record.link(at.append, next);
    path.push(next);
    if (isShared) record.move(at.move, (here.cell = next));

    record.call(at.call, next);
    const isFound = yield searchFrom(search, isShared ? here : { cell: next });
    if (variant !== 'result-ignored') {
      if (isFound) return record.return(at['return-found'], true);
      record.resume(at.resume, calledAt);
    }

    if (variant !== 'tail-kept') {
      record.unlink(at['remove-tail']);
      path.pop();
    }
    if (isShared && variant !== 'not-restored') {
      record.move(at.restore, (here.cell = path[path.length - 1]));
    }
  }
  return record.return(at['return-dead-end'], false);
}

function search(board: Board, record: Recorder, variant?: Variant): Outcome {
  const { entrance } = board;
  const isShared = withoutBug(variant) === 'shared-position';
  board.mark(at['mark-entrance'], entrance);
  record.link(at['append-entrance'], entrance);
  const path = [entrance];
  if (isShared) record.move(at['move-entrance'], entrance);

  record.call(at['first-call'], entrance);
  const firstCall = searchFrom({ board, record, path, variant, isShared }, { cell: entrance });
  try {
    if (runCall(firstCall, Math.max(STACK_FRAMES, board.cellCount + 1))) return found(path);
  } catch (error) {
    if (!(error instanceof StackOverflow)) throw error;
    return { status: 'stopped', path: [], reason: 'stack-overflow' };
  }
  record.unlink(at['remove-entrance']);
  return noPath();
}

/** Depth-first search by recursion, with the path in a linked list. Stops at the first path. */
export const recursive: Solver<typeof sites> = {
  sites,
  traits: { work: 'calls', notes: 'marks' },
  search,
};
