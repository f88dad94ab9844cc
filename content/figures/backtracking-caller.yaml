maze: backtracking-ring
solver: recursive
panels: [maze, work]
opensAt: { tag: exit-test, cell: '2,1' }
exercise: { kind: return }
