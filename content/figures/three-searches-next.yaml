maze: two-ways
solver: stack
panels: [maze, work]
opensAt: { tag: push, cell: '1,4' }
exercise: { kind: next-cell }
