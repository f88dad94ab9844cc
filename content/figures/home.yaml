maze: classic
solver: recursive
panels: [maze, work, list, code]
opensAt: { tag: remove-tail, cell: '0,4' }
