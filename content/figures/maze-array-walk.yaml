maze: maze-array-loop
solver: recursive
panels: [maze]
