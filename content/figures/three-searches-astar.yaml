maze: two-ways
solver: astar
panels: [maze, work]
