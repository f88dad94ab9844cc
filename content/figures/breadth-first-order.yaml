maze: breadth-first-loop
solver: bfs
panels: [maze, work]
opensAt: { tag: enqueue, cell: '3,1' }
exercise: { kind: order, until: { tag: enqueue, cell: '3,2' } }
