maze: shortest-ring
solver: recursive
panels: [maze]
directions: [S, W, N, E]
