maze: recursion-room
solver: recursive
panels: [maze, work]
exercise: { kind: build, measure: peak, atLeast: 12 }
