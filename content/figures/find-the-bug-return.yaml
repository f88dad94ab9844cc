maze: find-the-bug-fork
solver: recursive
panels: [maze, work]
opensAt: { tag: exit-test, cell: '0,3' }
exercise: { kind: return }
