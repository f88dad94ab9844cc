maze: maze-array-loop
solver: recursive
panels: [maze, array]
opensAt: { tag: exit-test, cell: '3,5' }
