maze: recursion-bends
solver: recursive
panels: [maze, work]
opensAt: { tag: call, cell: '0,1' }
exercise: { kind: order, until: { tag: call, cell: '1,3' } }
