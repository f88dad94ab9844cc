import { defineSites, type Outcome, type Recorder } from '../trace';
import type { Board } from './board';
import { COMMON_SITES, found, NO_PATH, type Solver } from './solver';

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

function walkBack(board: Board, record: Recorder, parents: Int32Array): number[] {
  const path: number[] = [];
  for (let cell = board.exit; ; cell = parents[cell]) {
    record.retrace(at['walk-back'], cell);
    path.push(cell);
    if (cell === board.entrance) return path.reverse();
  }
}

function search(board: Board, record: Recorder): Outcome {
  const parents = new Int32Array(board.cellCount);
  board.mark(at['mark-entrance'], board.entrance);
  record.enqueue(at['enqueue-entrance'], board.entrance);

  while (record.queueSize > 0) {
    const here = record.dequeue(at.dequeue);
    if (record.testExit(at['exit-test'], here)) return found(walkBack(board, record, parents));

    for (let direction = 0; direction < board.directionCount; direction++) {
      if (!board.probe(at.probe, here, direction)) continue;
      const next = board.neighbour(here, direction);
      board.mark(at.mark, next);
      parents[next] = here;
      record.enqueue(at.enqueue, next);
    }
  }
  return NO_PATH;
}

/** Breadth-first search, marking each cell as it joins the queue. Finds the fewest moves. */
export const bfs: Solver<typeof sites> = { sites, work: 'queue', search };
