/* Finds a path of fewest moves by backtracking. A cell is entered only by a shorter route. */
#include "maze.h"
#include "stack.h"
#include "best.h"

Stack stack, shortest;

/* Tries the directions that the top entry has left, until one is a shorter way to its cell. */
/* @show */
bool advance(Entry *top, Pos *next) {
  while (++top->i < DIRS) {
    *next = neighbour(top->pos, top->i);
    if (improves(top->pos, *next, stack.size)) // @probe
      return true;
  }
  return false;
}

bool solve(void) { // @start
  if (ends_blocked()) return false; // @blocked
  set_best(start, 0); // @label-entrance
  push(&stack, start); // @push-entrance
  while (stack.size > 0) {
    Pos next;
    if (same(peek(&stack)->pos, goal)) { // @exit-test
      shortest = stack; // @keep
      pop(&stack); // @pop-exit
    } else if (advance(peek(&stack), &next)) {
      set_best(next, stack.size); // @label
      push(&stack, next); // @push
    } else {
      pop(&stack); // @pop
    }
  }
  return shortest.size > 0; // @found @no-path
}
/* @end */

int main(void) {
  forget_distances();
  if (solve()) print_stack(&shortest);
  else puts("no path");
  return 0;
}
