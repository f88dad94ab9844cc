maze: own-stack-deep
solver: stack
panels: [maze, work]
exercise: { kind: build, measure: peak, atLeast: 20 }
