/* Finds a path by recursion. All calls share one position, which lives on the heap. */
#include "maze.h"
#include "list.h"

List path = {NULL, NULL};

/* Returns whether the exit can be reached. A call that fails leaves the position as it found it. */
/* @show */
bool search(Pos *here) {
  if (same(*here, goal)) return true; // @exit-test @return-exit
  for (int i = 0; i < DIRS; i++) {
    Pos next = neighbour(*here, i);
    if (!can_move(*here, next)) continue; // @probe
    mark(next); // @mark
    append(&path, next); // @append
    *here = next; // @move
    if (search(here)) return true; // @call @resume @return-found
    remove_tail(&path); // @remove-tail
    *here = path.tail->pos; // @restore -not-restored
  }
  return false; // @return-dead-end
}

bool solve(Pos *here) { // @start
  if (ends_blocked()) return false; // @blocked
  mark(start); // @mark-entrance
  append(&path, start); // @append-entrance
  *here = start; // @move-entrance
  if (search(here)) return true; // @first-call @found
  remove_tail(&path); // @remove-entrance
  return false; // @no-path
}
/* @end */

int main(void) {
  Pos *here = malloc(sizeof *here);
  if (here == NULL) return EXIT_FAILURE;
  if (solve(here)) print_list(&path);
  else puts("no path");
  free_list(&path);
  free(here);
  return 0;
}
