maze: corridor
solver: recursive
variant: tail-kept
panels: [maze, list]
