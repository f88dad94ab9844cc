maze: breadth-first-wave
solver: bfs
panels: [maze]
