maze: classic
solver: recursive
panels: [maze, work, list, code]
