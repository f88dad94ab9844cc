import type { CompareMessages } from '../en/compare';
import { number } from '../numbers';

export const compare: CompareMessages = {
  label: '对比',
  solvers: { recursive: '递归', stack: '显式栈', bfs: '广度优先' },
  counts: { visited: '访问格数', probes: '试探', backtracks: '回溯', peak: '峰值' },
  searching: '搜索中',
  moves: (moves) => `${number(moves)} 步`,
  noPath: '没有路径',
  stopped: '已中止',
  clock: '每前进一步，各种搜索都再进入一格。',
  chart: '元素个数',
  result: (name, result) => `${name}：${result}`,
};
