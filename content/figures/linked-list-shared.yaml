maze: linked-list-fork
solver: recursive
variant: shared-position
panels: [maze, work, list, code]
opensAt: { tag: remove-tail, cell: '0,3' }
