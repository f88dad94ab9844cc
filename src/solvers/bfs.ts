import { defineSites, type Outcome, type Recorder } from '../trace';
import type { Board } from './board';
import { COMMON_SITES, found, noPath, type Solver } from './solver';
import type { Variant } from './variants';
import { walkBack } from './walk-back';

const sites = defineSites({
  ...COMMON_SITES,
  'mark-entrance': 'mark',
  'enqueue-entrance': 'enqueue',
  dequeue: 'dequeue',
  'exit-test': 'exit-test',
  probe: 'probe',
  mark: 'mark',
  enqueue: 'enqueue',
  'walk-back': 'retrace',
});
const { at } = sites;

function enqueueNeighbours(
  board: Board,
  record: Recorder,
  parents: Int32Array,
  here: number,
  marksLate: boolean,
): void {
  for (let direction = 0; direction < board.directionCount; direction++) {
    if (!board.probe(at.probe, here, direction)) continue;
    const next = board.neighbour(here, direction);
    if (!marksLate) board.mark(at.mark, next);
    parents[next] = here;
    record.enqueue(at.enqueue, next);
  }
}

function search(board: Board, record: Recorder, variant?: Variant): Outcome {
  const marksLate = variant === 'mark-on-dequeue';
  const parents = new Int32Array(board.cellCount);
  board.mark(at['mark-entrance'], board.entrance);
  record.enqueue(at['enqueue-entrance'], board.entrance);

  while (record.queueSize > 0) {
    const here = record.dequeue(at.dequeue);
    if (marksLate) board.mark(at.mark, here);
    if (record.testExit(at['exit-test'], here)) {
      return found(walkBack(at['walk-back'], board, record, parents));
    }

    enqueueNeighbours(board, record, parents, here, marksLate);
  }
  return noPath();
}

/** Breadth-first search, marking each cell as it joins the queue. Finds the fewest moves. */
export const bfs: Solver<typeof sites> = {
  sites,
  traits: { work: 'queue', notes: 'marks' },
  search,
};
