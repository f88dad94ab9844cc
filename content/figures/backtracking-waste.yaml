maze: backtracking-field
solver: recursive
panels: [maze, work]
exercise: { kind: build, measure: backtracks, atLeast: 5 }
