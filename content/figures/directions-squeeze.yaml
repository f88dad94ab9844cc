maze: squeeze
solver: stack
panels: [maze]
directions: [E, SE, S, SW, W, NW, N, NE]
