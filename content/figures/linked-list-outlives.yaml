maze: linked-list-fork
solver: recursive
panels: [maze, work, list]
