maze: own-stack-branches
solver: stack
panels: [maze, work]
opensAt: { tag: push, cell: '0,3' }
exercise: { kind: order, until: { tag: push, cell: '2,2' } }
