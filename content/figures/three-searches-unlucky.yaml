maze: three-searches-field
solver: recursive
panels: [maze, work]
exercise: { kind: build, measure: visited, atLeast: 16 }
