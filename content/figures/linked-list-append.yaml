maze: linked-list-fork
solver: recursive
panels: [maze, list]
opensAt: { tag: append, cell: '0,2' }
