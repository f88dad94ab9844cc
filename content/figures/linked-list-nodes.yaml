maze: linked-list-spurs
solver: recursive
panels: [maze, work, list]
opensAt: { tag: call, cell: '1,3' }
exercise: { kind: order, until: { tag: call, cell: '1,1' } }
