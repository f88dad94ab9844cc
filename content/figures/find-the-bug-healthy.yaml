maze: find-the-bug-fork
solver: recursive
panels: [maze, work, list]
