maze: fork
solver: stack
panels: [maze, work, code]
opensAt: { tag: push, cell: '0,2' }
