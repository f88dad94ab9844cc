maze: corridor
solver: recursive
panels: [maze, work]
opensAt: { tag: call, cell: '1,1' }
