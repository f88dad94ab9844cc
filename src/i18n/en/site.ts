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
    startLesson: 'Start the first lesson',
    startPlayground: 'Open the playground',
    startComparison: 'Open the comparison',
  },
  lesson: {
    minutes: (minutes: number): string => `about ${minutes} minutes`,
    number: (order: number): string => `Lesson ${order}`,
    goals: 'After this lesson you can',
    contents: 'Contents',
    playground: 'Open this lesson’s maze in the playground',
    neighbours: 'Lessons',
    previous: '← Previous',
    next: 'Next →',
  },
  course: {
    title: 'The course',
    description:
      'Short lessons that take you from a maze as an array to breadth-first search, with exercises that answer back.',
    progress: 'Exercises solved',
    kept: 'Your progress is kept in this browser only.',
    reset: 'Reset progress',
    undo: 'Undo the reset',
  },
  growth: {
    measures: {
      visited: 'Cells visited',
      probes: 'Probes',
      peak: 'Most entries held at once',
      added: 'Calls or entries made',
      moves: 'Moves in the path',
    },
    terrains: {
      open: 'with no walls',
      sealed: 'with only the exit walled off',
      perfect: 'with one way between any two cells (mean of five)',
      loops: 'with loops (mean of five)',
    },
    axis: (terrain: string): string => `Cells a side, of a square maze ${terrain}`,
    side: 'Side',
    table: 'The numbers',
  },
  search: {
    title: 'Search',
    description: 'Search the lessons, the glossary and the help.',
    none: 'Nothing was found.',
    failed: 'The search index could not be loaded.',
  },
  glossary: 'Glossary',
  help: 'Help',
  more: 'Reference',
  missing: {
    title: 'A dead end',
    text: 'There is no page at this address.',
    back: 'Backtrack to the home page',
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
