maze: walled-off
solver: stack
panels: [maze, work]
