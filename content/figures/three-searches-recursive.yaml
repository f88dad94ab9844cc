maze: two-ways
solver: recursive
panels: [maze, work]
