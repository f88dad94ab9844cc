maze: shortest-sealed
solver: stack-shortest
panels: [maze]
