maze: directions-yard
solver: stack
panels: [maze]
