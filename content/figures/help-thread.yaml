maze: classic
solver: recursive
panels: [maze, work]
opensAt: { tag: remove-tail, cell: '0,4' }
