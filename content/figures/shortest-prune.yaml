maze: shortest-prune
solver: stack-shortest
panels: [maze, work]
opensAt: { tag: push, cell: '1,1', nth: 2 }
exercise: { kind: next-cell }
