// Slow, obvious answers that share no code with the solvers.

export function neighbours({ rows, cols, walls }, cell, { directions, corners }) {
  const [row, col] = [Math.floor(cell / cols), cell % cols];
  const isOpen = (r, c) => r >= 0 && r < rows && c >= 0 && c < cols && !walls[r * cols + c];
  return directions.flatMap((name) => {
    const r = row + name.includes('S') - name.includes('N');
    const c = col + name.includes('E') - name.includes('W');
    const isLegal = isOpen(r, c) && (corners !== 'strict' || (isOpen(r, col) && isOpen(row, c)));
    return isLegal ? [r * cols + c] : [];
  });
}

/** Relaxes every move until nothing improves. Infinity where there is no path. */
export function leastCost(maze, rules, costOf = () => 1) {
  if (maze.walls[maze.entrance]) return Infinity;
  const costs = Array(maze.walls.length).fill(Infinity);
  costs[maze.entrance] = 0;
  for (let round = 0; round < costs.length; round++) {
    costs.forEach((cost, cell) => {
      for (const next of neighbours(maze, cell, rules)) {
        costs[next] = Math.min(costs[next], cost + costOf(cell, next));
      }
    });
  }
  return costs[maze.exit];
}

export function depthFirstOrder(maze, rules) {
  const order = [];
  const visit = (cell) => {
    if (order.includes(cell)) return false;
    order.push(cell);
    return cell === maze.exit || neighbours(maze, cell, rules).some(visit);
  };
  if (!maze.walls[maze.entrance] && !maze.walls[maze.exit]) visit(maze.entrance);
  return order;
}

export function simplePaths(maze, rules, path = [maze.entrance]) {
  if (maze.walls[path.at(-1)]) return [];
  if (path.at(-1) === maze.exit) return [path];
  return neighbours(maze, path.at(-1), rules)
    .filter((next) => !path.includes(next))
    .flatMap((next) => simplePaths(maze, rules, [...path, next]));
}

export function isLegalPath(maze, rules, path) {
  return (
    path[0] === maze.entrance &&
    path.at(-1) === maze.exit &&
    !maze.walls[path[0]] &&
    new Set(path).size === path.length &&
    path.slice(1).every((cell, index) => neighbours(maze, path[index], rules).includes(cell))
  );
}
