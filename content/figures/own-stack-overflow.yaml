maze: fork
solver: recursive
panels: [maze, work]
variant: no-mark
opensAt: { tag: call, cell: '0,2' }
