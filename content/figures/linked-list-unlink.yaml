maze: linked-list-fork
solver: recursive
panels: [maze, list]
opensAt: { tag: remove-tail, cell: '0,3' }
