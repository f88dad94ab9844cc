maze: backtracking-room
solver: recursive
panels: [maze, array]
opensAt: { tag: remove-tail, cell: '2,2' }
