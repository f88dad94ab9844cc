maze: own-stack-cross
solver: stack
panels: [maze, work]
opensAt: { tag: pop, cell: '1,3' }
