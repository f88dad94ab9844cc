maze: linked-list-fork
solver: recursive
variant: not-restored
panels: [maze, work, list]
opensAt: { tag: remove-tail, cell: '0,2' }
