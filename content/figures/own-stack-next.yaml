maze: own-stack-comb
solver: stack
panels: [maze, work]
opensAt: { tag: push, cell: '2,4' }
exercise: { kind: next-cell }
