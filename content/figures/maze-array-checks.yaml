maze: maze-array-edge
solver: recursive
panels: [maze, array]
opensAt: { tag: exit-test, cell: '1,4' }
exercise: { kind: next-cell }
