maze: maze-array-fork
solver: recursive
panels: [maze]
opensAt: { tag: exit-test, cell: '1,1' }
exercise: { kind: next-cell }
