/* Finds a path by recursion, and keeps it in a doubly linked list. */
#include "maze.h"
#include "list.h"

List path = {NULL, NULL};

/* Returns whether the exit can be reached from here. If not, the path is as it was before. */
/* @show */
bool search(Pos here) {
  if (same(here, goal)) return true; // @exit-test @return-exit
  for (int i = 0; i < DIRS; i++) {
    Pos next = neighbour(here, i);
    if (!can_move(here, next)) continue; // @probe
    mark(next); // @mark -no-mark
    append(&path, next); // @append
    if (search(next)) return true; // @call @resume @return-found -result-ignored
    // +result-ignored search(next); // @call
    remove_tail(&path); // @remove-tail -tail-kept
  }
  return false; // @return-dead-end
}

bool solve(void) { // @start
  if (ends_blocked()) return false; // @blocked
  mark(start); // @mark-entrance
  append(&path, start); // @append-entrance
  if (search(start)) return true; // @first-call @found
  remove_tail(&path); // @remove-entrance
  return false; // @no-path
}
/* @end */

int main(void) {
  if (solve()) print_list(&path);
  else puts("no path");
  free_list(&path);
  return 0;
}
