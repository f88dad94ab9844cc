maze: maze-array-loop
solver: recursive
variant: no-mark
panels: [maze]
opensAt: { tag: exit-test, cell: '3,5' }
