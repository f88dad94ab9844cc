maze: breadth-first-loop
solver: bfs
panels: [maze, work]
opensAt: { tag: enqueue, cell: '1,3' }
exercise: { kind: next-cell }
