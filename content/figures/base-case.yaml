maze: corridor
solver: recursive
panels: [maze, work, code]
opensAt: { tag: exit-test, cell: '2,3' }
