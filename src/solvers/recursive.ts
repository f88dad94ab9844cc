import { defineSites, type Outcome, type Recorder } from '../trace';
import type { Board } from './board';
import { COMMON_SITES, found, NO_PATH, type Solver } from './solver';
import { runCall, type Call } from './trampoline';

const sites = defineSites({
  ...COMMON_SITES,
  'mark-entrance': 'mark',
  'append-entrance': 'link',
  'first-call': 'call',
  'exit-test': 'exit-test',
  'return-exit': 'return',
  probe: 'probe',
  mark: 'mark',
  append: 'link',
  call: 'call',
  'return-found': 'return',
  resume: 'resume',
  'remove-tail': 'unlink',
  'return-dead-end': 'return',
  'remove-entrance': 'unlink',
});
const { at } = sites;

interface Run {
  board: Board;
  record: Recorder;
  path: number[];
}

function* searchFrom(run: Run, here: number): Call<boolean> {
  const { board, record, path } = run;
  if (record.testExit(at['exit-test'], here)) return record.return(at['return-exit'], true);

  for (let direction = 0; direction < board.directionCount; direction++) {
    if (!board.probe(at.probe, here, direction)) continue;
    const next = board.neighbour(here, direction);
    board.mark(at.mark, next);
    record.link(at.append, next);
    path.push(next);

    record.call(at.call, next);
    if (yield searchFrom(run, next)) return record.return(at['return-found'], true);
    record.resume(at.resume, here);

    record.unlink(at['remove-tail']);
    path.pop();
  }
  return record.return(at['return-dead-end'], false);
}

function search(board: Board, record: Recorder): Outcome {
  const { entrance } = board;
  board.mark(at['mark-entrance'], entrance);
  record.link(at['append-entrance'], entrance);
  const path = [entrance];

  record.call(at['first-call'], entrance);
  if (runCall(searchFrom({ board, record, path }, entrance))) return found(path);

  record.unlink(at['remove-entrance']);
  return NO_PATH;
}

/** Depth-first search by recursion, with the path in a linked list. Stops at the first path. */
export const recursive: Solver<typeof sites> = { sites, work: 'calls', search };
