/* Finds a path with a loop and a stack. When the exit is on top, the stack is the path. */
#include "maze.h"
#include "stack.h"

Stack stack;

/* Tries the directions that the top entry has left, until one is open. */
/* @show */
bool advance(Entry *top, Pos *next) {
  while (++top->i < DIRS) {
    *next = neighbour(top->pos, top->i);
    if (can_move(top->pos, *next)) return true; // @probe
  }
  return false;
}

bool solve(void) { // @start
  if (ends_blocked()) return false; // @blocked
  mark(start); // @mark-entrance
  push(&stack, start); // @push-entrance
  while (stack.size > 0) {
    Entry *top = peek(&stack);
    if (same(top->pos, goal)) return true; // @exit-test @found
    Pos next;
    if (advance(top, &next)) {
      mark(next); // @mark
      push(&stack, next); // @push
    } else {
      pop(&stack); // @pop
    }
  }
  return false; // @no-path
}
/* @end */

int main(void) {
  if (solve()) print_stack(&stack);
  else puts("no path");
  return 0;
}
