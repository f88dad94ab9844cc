maze: three-searches-cross
solver: bfs
panels: [maze, work]
exercise: { kind: build, measure: peak, atLeast: 7 }
