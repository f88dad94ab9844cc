import type { VerdictName } from '../../trace';
import type { Narration, Sentence } from '../narrate';
import { counted, number } from '../numbers';
import { directions } from './directions';

const VERDICTS: Record<VerdictName, string> = {
  open: 'is open and unmarked',
  wall: 'is a wall',
  marked: 'is marked, so it has been reached already',
  outside: 'is outside the maze',
  corner: 'is open, but the move would cut the corner of a wall',
};

const common = {
  start: (s) =>
    `The search starts at the [entrance:entrance] ${s.entrance} and looks for the [exit:exit] ${s.exit}.`,
  blocked: (s) =>
    s.reason === 'entrance-on-wall'
      ? `There is no path: the [entrance:entrance] ${s.entrance} is on a wall.`
      : `There is no path: the [exit:exit] ${s.exit} is on a wall.`,
  found: (s) =>
    s.moves === 0
      ? 'The entrance is the exit, so the [path:path] is that one cell: 0 moves.'
      : `Found a [path:path] of ${counted(s.moves, 'move')}, through ${number(s.moves + 1)} cells.`,
  'no-path': (s) =>
    `There is no path: the search can reach ${counted(s.visited, 'cell')}, but not the exit.`,
  stopped: (s) =>
    `Stopped at the limit of ${number(s.step + 1)} steps. The search was not finished, so it has no answer.`,
  'mark-entrance': (s) => `Mark the entrance ${s.cell}, so that the search never comes back to it.`,
  probe: (s) =>
    `From ${s.cell}, try ${directions[s.direction]}: the cell ${s.target} ${VERDICTS[s.verdict]}.`,
  mark: (s) => `Mark ${s.cell}, so that the search cannot enter it a second time.`,
} satisfies Record<string, Sentence>;

export const narration: Narration = {
  mazeOnly: {
    link: (s) => `Unroll the [thread:thread] to ${s.cell}.`,
    unlink: (s) => `Wind the [thread:thread] back from ${s.cell}, and leave footprints there.`,
    resume: (s) => `Back in ${s.cell}, there may be directions left to try.`,
    call: (s) => `Step into ${s.cell}, and search from there.`,
    'exit-test': (s) =>
      s.isExit ? `${s.cell} is the [exit:exit].` : `${s.cell} is not the exit, so look further.`,
    return: (s) =>
      s.hasPath
        ? `Take the news back: the exit can be reached from ${s.cell}.`
        : `${s.cell} has no direction left: a [dead-end:dead end]. Go back.`,
  },
  recursive: {
    ...common,
    'append-entrance': (s) =>
      `Start the list with a node for ${s.cell}. The [thread:thread] is tied at the entrance.`,
    'first-call': (s) =>
      `Call [code:search] for ${s.cell}. Its frame is the first on the call stack.`,
    'exit-test': (s) =>
      s.isExit
        ? `${s.cell} is the [exit:exit]. This is the base case: no further call is needed.`
        : `${s.cell} is not the exit, so this call will try each direction in turn.`,
    'return-exit': (s) =>
      s.size > 0
        ? `The call for ${s.cell} returns [code:true] to its caller, the call for ${s.here}.`
        : `The only call returns [code:true]: it was made at the exit.`,
    append: (s) =>
      `Add a node for ${s.cell} at the tail of the list. The [thread:thread] grows by one cell.`,
    call: (s) =>
      `Call [code:search] for ${s.cell}. It gets a new frame, and ${counted(s.size - 1, 'call waits', 'calls wait')} beneath it.`,
    'return-found': (s) =>
      s.size > 0
        ? `The call for ${s.cell} got [code:true], so it returns [code:true] to the call for ${s.here}.`
        : `The first call got [code:true] and returns it. No call is left, and the thread is the [path:path].`,
    'return-dead-end': (s) =>
      s.size > 0
        ? `${s.cell} has no direction left: a [dead-end:dead end]. Its call returns [code:false] to the call for ${s.here}.`
        : `The entrance has no direction left, so the first call returns [code:false].`,
    resume: (s) =>
      `The call for ${s.cell} wakes where it waited. It got [code:false], so it goes on to the next line.`,
    'remove-tail': (s) =>
      `${s.cell} was a [dead-end:dead end]. Unlink its node from the list and free it. The cell stays marked.`,
    'remove-entrance': (s) => `Free the last node, ${s.cell}. The list is empty again.`,
  },
  stack: {
    ...common,
    'push-entrance': (s) => `Push ${s.cell}. It has tried no direction yet.`,
    'exit-test': (s) =>
      s.isExit
        ? `The top of the stack, ${s.cell}, is the [exit:exit]. From bottom to top, the stack is the [path:path].`
        : `The top of the stack, ${s.cell}, is not the exit. Go on with any direction that it has not tried.`,
    push: (s) => `Push ${s.cell}. The entry beneath it remembers which direction led here.`,
    pop: (s) =>
      s.size > 0
        ? `${s.cell} has no direction left: a [dead-end:dead end]. Pop it, and ${s.here} is on top again.`
        : `The entrance has no direction left. Pop it, and the stack is empty.`,
  },
  bfs: {
    ...common,
    found: (s) => (s.moves === 0 ? common.found(s) : `${common.found(s)} No path has fewer moves.`),
    'enqueue-entrance': (s) =>
      `Put ${s.cell} in the queue. It is the whole [frontier:frontier] so far.`,
    dequeue: (s) =>
      `Take ${s.cell} from the front of the queue, where it waited longest. It is ${counted(s.distance, 'move')} from the entrance.`,
    'exit-test': (s) =>
      s.isExit
        ? `${s.cell} is the [exit:exit]. Now follow the parents back to the entrance.`
        : `${s.cell} is not the exit, so look at each of its neighbours.`,
    enqueue: (s) =>
      `${s.cell} joins the [frontier:frontier] at the back of the queue, with ${s.here} as its parent.`,
    'walk-back': (s) =>
      s.cell === s.entrance
        ? `The walk back has reached the entrance ${s.cell}, so the [path:path] is complete.`
        : `Add ${s.cell} to the [path:path], then go to its parent, the cell from which it was reached.`,
  },
};
