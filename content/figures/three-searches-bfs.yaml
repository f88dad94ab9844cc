maze: two-ways
solver: bfs
panels: [maze, work]
