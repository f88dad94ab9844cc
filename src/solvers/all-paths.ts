import { defineSites, type Outcome, type Recorder } from '../trace';
import type { Board } from './board';
import { COMMON_SITES, found, noPath, type Solver } from './solver';
import { runCall, type Call } from './trampoline';

const sites = defineSites({
  ...COMMON_SITES,
  'mark-entrance': 'mark',
  'append-entrance': 'link',
  'first-call': 'call',
  'exit-test': 'exit-test',
  keep: 'keep',
  'return-exit': 'return',
  probe: 'probe',
  mark: 'mark',
  append: 'link',
  call: 'call',
  'remove-tail': 'unlink',
  unmark: 'unmark',
  'return-done': 'return',
  'remove-entrance': 'unlink',
});
const { at } = sites;

interface Search {
  board: Board;
  record: Recorder;
  path: number[];
  firstPath?: number[];
}

function* searchFrom(search: Search, here: number): Call<undefined> {
  const { board, record, path } = search;
  if (record.testExit(at['exit-test'], here)) {
    record.keep(at.keep);
    search.firstPath ??= [...path];
    return record.return(at['return-exit'], undefined);
  }

  for (let direction = 0; direction < board.directionCount; direction++) {
    if (!board.probe(at.probe, here, direction)) continue;
    const next = board.neighbour(here, direction);
    board.mark(at.mark, next);
    record.link(at.append, next);
    path.push(next);

    record.call(at.call, next);
    yield searchFrom(search, next);

    record.unlink(at['remove-tail']);
    path.pop();
    board.unmark(at.unmark, next);
  }
  return record.return(at['return-done'], undefined);
}

function search(board: Board, record: Recorder): Outcome {
  const state: Search = { board, record, path: [board.entrance] };
  board.mark(at['mark-entrance'], board.entrance);
  record.link(at['append-entrance'], board.entrance);
  record.call(at['first-call'], board.entrance);
  runCall(searchFrom(state, board.entrance));
  record.unlink(at['remove-entrance']);
  return state.firstPath ? found(state.firstPath) : noPath();
}

/** Recursion that undoes its marks too, and so finds every path that repeats no cell. */
export const allPaths: Solver<typeof sites> = {
  sites,
  traits: { work: 'calls', notes: 'marks', keeps: 'every' },
  search,
};
