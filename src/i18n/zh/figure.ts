import type { FigureMessages } from '../en/figure';
import { number } from '../numbers';
import { directions } from './directions';
import { narration } from './narration';

export const figure: FigureMessages = {
  narration,
  directions,
  list: (items) => items.join('、'),
  keys: '左右方向键单步执行，空格键播放，Home 和 End 键跳到首尾。',
  panelTabs: '要显示的面板',
  more: (count) => `另有 ${number(count)} 个`,
  entries: (panel) => `${panel}的内容`,
  empty: '空',
  maze: {
    title: '迷宫',
    summary: (rows, cols) => `${rows} 行 ${cols} 列。用方向键逐格查看。`,
    order: '顺序',
    entrance: '入口',
    exit: '出口',
    knight: '当前位置',
    roles: {
      wall: '墙',
      open: '通路',
      marked: '已标记',
      thread: '在线上',
      'dead-end': '死路',
      frontier: '在前沿',
      explored: '已搜索',
      path: '在路径上',
    },
    verdicts: { open: '可走', wall: '墙', marked: '已标记', outside: '越界', corner: '墙角' },
  },
  calls: { title: '调用栈', size: (depth) => `深度 ${number(depth)}`, returned: '返回' },
  stack: { title: '栈', size: (size) => `${number(size)} 个元素`, popped: '已出栈' },
  queue: {
    title: '队列',
    size: (size) => `${number(size)} 个元素`,
    front: '队头',
    back: '队尾',
    dequeued: '已出队',
    distance: '距离',
  },
  linkedList: { title: '双向链表', size: (size) => `${number(size)} 个结点` },
  code: { title: '代码', waiting: (calls) => `${number(calls)} 个调用在此等待` },
  controls: {
    first: '回到开头',
    back: '后退一步',
    play: '播放',
    pause: '暂停',
    forward: '前进一步',
    last: '跳到结尾',
    reset: '回到本例的起点',
    speed: '速度',
    slider: '步骤',
    position: (step, last) => `第 ${number(step)} / ${number(last)} 步`,
    chart: { calls: '深度', stack: '栈的大小', queue: '队列长度' },
  },
};
