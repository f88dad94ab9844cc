maze: breadth-first-field
solver: bfs
variant: mark-on-dequeue
panels: [maze, work]
opensAt: { tag: dequeue, cell: '1,0' }
