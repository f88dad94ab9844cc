maze: walled-off
solver: recursive
panels: [maze, work]
