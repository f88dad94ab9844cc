maze: corridor
solver: recursive
panels: [maze]
