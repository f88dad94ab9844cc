maze: directions-ring
solver: stack
panels: [maze]
directions: [S, W, N, E]
