maze: breadth-first-loop
solver: bfs
panels: [maze, work]
opensAt: { tag: enqueue, cell: '1,0' }
