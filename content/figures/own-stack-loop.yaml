maze: fork
solver: stack
panels: [maze, work]
