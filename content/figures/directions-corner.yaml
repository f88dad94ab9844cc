maze: directions-corner
solver: stack
panels: [maze, work]
directions: [E, SE, S, SW, W, NW, N, NE]
corners: strict
opensAt: { tag: push, cell: '1,2' }
exercise: { kind: next-cell }
