maze: maze-array-loop
solver: recursive
panels: [maze]
opensAt: { tag: exit-test, cell: '3,5' }
