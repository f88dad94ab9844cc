maze: recursion-steps
solver: recursive
panels: [maze, work]
opensAt: { tag: exit-test, cell: '1,3' }
exercise: { kind: return }
