maze: fork
solver: recursive
panels: [maze, list]
opensAt: { tag: return-dead-end, cell: '0,2' }
