export const site = {
  name: 'Clew',
  skip: 'Skip to the content',
  navigation: 'Site',
  learn: 'Learn',
  compare: 'Compare',
  play: 'Playground',
  theme: 'Switch between light and dark',
  footer: 'A clew is the ball of thread that led Theseus out of the labyrinth.',
  predict: 'Predict',
  answer: 'Check your answer',
  home: {
    title: 'See recursion think',
    description:
      'Learn recursion, stacks and backtracking on a maze. Step a real search forward and back, and watch the maze, the call stack and the linked list move together.',
    lead: 'The [thread:thread] in the maze, the call stack and the linked list grow and shrink together. This search has just met a [dead-end:dead end]. Press play, or step it both ways.',
    figure: 'A recursive search, halfway through a backtrack',
    startLesson: 'Start the lesson',
    startPlayground: 'Open the playground',
    startComparison: 'Open the comparison',
  },
  lesson: {
    minutes: (minutes: number): string => `About ${minutes} minutes.`,
  },
  playground: {
    title: 'Playground',
    description:
      'Draw, generate or open a maze. Walk it yourself, or step six searches through it in C, Python or Java.',
  },
  comparison: {
    title: 'Compare searches on one maze',
    description:
      'Run recursion, an explicit stack and breadth-first search side by side, and see which finds the shorter path and at what cost.',
  },
};

export type SiteMessages = typeof site;
