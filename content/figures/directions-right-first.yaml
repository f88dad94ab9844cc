maze: directions-ring
solver: stack
panels: [maze]
