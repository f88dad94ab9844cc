maze: fork
solver: recursive
panels: [maze, work, code]
opensAt: { tag: exit-test, cell: '0,2' }
