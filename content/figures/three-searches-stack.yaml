maze: two-ways
solver: stack
panels: [maze, work]
