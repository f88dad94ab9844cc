import type { SiteMessages } from '../en/site';

export const site: SiteMessages = {
  name: 'Clew',
  skip: '跳到正文',
  navigation: '站内导航',
  learn: '课程',
  compare: '对比',
  play: '实验台',
  theme: '切换浅色与深色',
  footer: 'Clew 意为线团：忒修斯正是靠它走出了迷宫。',
  predict: '先想一想',
  answer: '核对答案',
  home: {
    title: '看得见的递归',
    description:
      '在迷宫里学习递归、栈与回溯。让一次真实的搜索逐步前进或后退，看迷宫、调用栈和链表同步变化。',
    lead: '迷宫里的[thread:线]、调用栈和链表，总是一起伸缩。下面这次搜索刚遇到[dead-end:死路]。点击播放，或者一步步倒回去看。',
    figure: '一次正在回溯的递归搜索',
    startLesson: '开始学习',
    startPlayground: '打开实验台',
    startComparison: '打开对比',
  },
  lesson: {
    minutes: (minutes) => `约需 ${minutes} 分钟。`,
  },
  playground: {
    title: '实验台',
    description:
      '绘制、生成或打开一个迷宫，亲自走一走，或者对照 C、Python、Java 代码单步执行六种搜索。',
  },
  comparison: {
    title: '在同一个迷宫里对比搜索',
    description: '并排运行递归、显式栈和广度优先搜索，看看谁找到的路径更短，各自又付出了多少代价。',
  },
};
