maze: backtracking-branches
solver: recursive
panels: [maze, work]
opensAt: { tag: exit-test, cell: '2,4' }
