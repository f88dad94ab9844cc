maze: directions-junction
solver: stack
panels: [maze, work]
directions: [N, E, S, W]
opensAt: { tag: push, cell: '1,2' }
exercise: { kind: next-cell }
