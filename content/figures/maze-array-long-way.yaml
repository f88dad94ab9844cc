maze: maze-array-room
solver: recursive
panels: [maze]
exercise: { kind: build, measure: moves, atLeast: 10 }
