maze: find-the-bug-fork
solver: recursive
variant: shared-position
panels: [maze, work, list]
opensAt: { tag: remove-tail, cell: '0,3' }
