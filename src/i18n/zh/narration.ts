import type { VerdictName } from '../../trace';
import type { Narration, Sentence } from '../narrate';
import { number } from '../numbers';
import { directions } from './directions';

const VERDICTS: Record<VerdictName, string> = {
  open: '是未标记的通路',
  wall: '是墙',
  marked: '已有标记，不必再搜索一遍',
  outside: '在迷宫之外',
  corner: '是通路，但这样走会擦过墙角',
};

const common = {
  start: (s) => `从[entrance:入口] ${s.entrance} 出发，寻找[exit:出口] ${s.exit}。`,
  blocked: (s) =>
    s.reason === 'entrance-on-wall'
      ? `没有路径：[entrance:入口] ${s.entrance} 在墙上。`
      : `没有路径：[exit:出口] ${s.exit} 在墙上。`,
  found: (s) =>
    s.moves === 0
      ? '入口就是出口，[path:路径]只有这一格，长 0 步。'
      : `找到一条[path:路径]：长 ${number(s.moves)} 步，经过 ${number(s.moves + 1)} 格。`,
  'no-path': (s) => `没有路径：从入口能到达 ${number(s.visited)} 格，其中没有出口。`,
  stopped: (s) => `已达到 ${number(s.step + 1)} 步的执行上限。搜索尚未完成，因此没有结论。`,
  'mark-entrance': (s) => `标记入口 ${s.cell}，以免搜索再绕回这里。`,
  probe: (s) =>
    `从 ${s.cell} 向${directions[s.direction]}试探：${s.target} ${VERDICTS[s.verdict]}。`,
  mark: (s) => `标记 ${s.cell}，以免再次进入这一格。`,
} satisfies Record<string, Sentence>;

export const narration: Narration = {
  mazeOnly: {
    link: (s) => `把[thread:线]拉到 ${s.cell}。`,
    unlink: (s) => `把[thread:线]从 ${s.cell} 收回，在那里留下脚印。`,
    resume: (s) => `回到 ${s.cell}，看看还有没有没试过的方向。`,
    call: (s) => `走进 ${s.cell}，从这里继续搜索。`,
    'exit-test': (s) =>
      s.isExit ? `${s.cell} 就是[exit:出口]。` : `${s.cell} 不是出口，继续寻找。`,
    return: (s) =>
      s.hasPath
        ? `把消息带回去：从 ${s.cell} 能走到出口。`
        : `${s.cell} 的各个方向都试过了，是[dead-end:死路]，退回去。`,
  },
  recursive: {
    ...common,
    'append-entrance': (s) => `为 ${s.cell} 建立链表的第一个结点，把[thread:线]系在入口。`,
    'first-call': (s) => `对 ${s.cell} 调用 [code:search]，调用栈里有了第一个栈帧。`,
    'exit-test': (s) =>
      s.isExit
        ? `${s.cell} 就是[exit:出口]。满足终止条件，不必再往下调用。`
        : `${s.cell} 不是出口，本次调用将依次试探各个方向。`,
    'return-exit': (s) =>
      s.size > 0
        ? `${s.cell} 这一层返回 [code:true]，回到上一层 ${s.here}。`
        : '唯一的一次调用就在出口，直接返回 [code:true]。',
    append: (s) => `在链表尾部插入结点 ${s.cell}，[thread:线]延长一格。`,
    call: (s) =>
      `对 ${s.cell} 调用 [code:search]。新栈帧入栈，下面有 ${number(s.size - 1)} 个调用在等待。`,
    'return-found': (s) =>
      s.size > 0
        ? `${s.cell} 这一层得到 [code:true]，于是也返回 [code:true]，回到上一层 ${s.here}。`
        : '最初的调用得到 [code:true] 并将它返回。调用栈已空，留下的线就是[path:路径]。',
    'return-dead-end': (s) =>
      s.size > 0
        ? `${s.cell} 的各个方向都试过了，是[dead-end:死路]。本层返回 [code:false]，回到上一层 ${s.here}。`
        : '入口的各个方向都试过了，最初的调用返回 [code:false]。',
    resume: (s) => `${s.cell} 这一层从等待的地方继续执行。得到的是 [code:false]，于是执行下一行。`,
    'remove-tail': (s) =>
      `${s.cell} 是[dead-end:死路]。把它的结点从表尾摘下并释放，格子上的标记仍然保留。`,
    'remove-entrance': (s) => `释放最后一个结点 ${s.cell}，链表重新变空。`,
  },
  stack: {
    ...common,
    'push-entrance': (s) => `${s.cell} 入栈，它还没有试探过任何方向。`,
    'exit-test': (s) =>
      s.isExit
        ? `栈顶 ${s.cell} 就是[exit:出口]。从栈底到栈顶就是[path:路径]。`
        : `栈顶 ${s.cell} 不是出口。若还有没试过的方向，就接着试探。`,
    push: (s) => `${s.cell} 入栈。它下面的元素记着是从哪个方向走过来的。`,
    pop: (s) =>
      s.size > 0
        ? `${s.cell} 的各个方向都试过了，是[dead-end:死路]。出栈后，${s.here} 重新成为栈顶。`
        : '入口的各个方向都试过了。出栈后，栈为空。',
  },
  bfs: {
    ...common,
    found: (s) => (s.moves === 0 ? common.found(s) : `${common.found(s)}没有步数更少的路径。`),
    'enqueue-entrance': (s) => `${s.cell} 入队，此时[frontier:前沿]只有这一格。`,
    dequeue: (s) => `队头 ${s.cell} 等得最久，先出队。它距入口 ${number(s.distance)} 步。`,
    'exit-test': (s) =>
      s.isExit
        ? `${s.cell} 就是[exit:出口]。接下来沿着前驱走回入口。`
        : `${s.cell} 不是出口，逐个查看与它相邻的格子。`,
    enqueue: (s) => `${s.cell} 从队尾入队，加入[frontier:前沿]；它的前驱是 ${s.here}。`,
    'walk-back': (s) =>
      s.cell === s.entrance
        ? `已经走回入口 ${s.cell}，[path:路径]完整了。`
        : `把 ${s.cell} 加入[path:路径]，再走向它的前驱，也就是发现它的那一格。`,
  },
};
