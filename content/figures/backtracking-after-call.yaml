maze: backtracking-branches
solver: recursive
panels: [maze, work, code]
opensAt: { tag: return-dead-end, cell: '0,5' }
