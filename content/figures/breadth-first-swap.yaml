maze: breadth-first-swap
solver: stack
panels: [maze, work]
opensAt: { tag: push, cell: '2,1' }
exercise: { kind: next-cell }
