maze: directions-yard
solver: stack
panels: [maze, work]
directions: [E, SE, S, SW, W, NW, N, NE]
