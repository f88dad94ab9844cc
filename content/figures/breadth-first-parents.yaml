maze: breadth-first-loop
solver: bfs
panels: [maze, work, code]
opensAt: { tag: exit-test, cell: '3,2' }
