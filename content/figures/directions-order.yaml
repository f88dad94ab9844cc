maze: directions-steps
solver: stack
panels: [maze, work]
directions: [E, SE, S, SW, W, NW, N, NE]
opensAt: { tag: push, cell: '0,1' }
exercise: { kind: order, until: { tag: push, cell: '3,1' } }
