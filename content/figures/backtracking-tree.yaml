maze: backtracking-branches
solver: recursive
panels: [maze, work, tree]
opensAt: { tag: call, cell: '1,3' }
