maze: backtracking-comb
solver: recursive
panels: [maze, work]
opensAt: { tag: call, cell: '0,2' }
exercise: { kind: order, until: { tag: call, cell: '2,1' } }
