maze: backtracking-hook
solver: recursive
panels: [maze, work]
opensAt: { tag: exit-test, cell: '1,5' }
exercise: { kind: next-cell }
