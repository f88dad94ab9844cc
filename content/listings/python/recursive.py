"""Finds a path by recursion, and keeps it in a doubly linked list."""
import sys

from maze import COLS, DIRS, GOAL, ROWS, START, can_move, ends_blocked, mark, neighbour, print_path
from linked_list import LinkedList

path = LinkedList()


# Returns whether the exit can be reached from here. If not, the path is as it was before.
# @show
def search(here):
    if here == GOAL:  # @exit-test
        return True  # @return-exit
    for i in range(DIRS):
        nxt = neighbour(here, i)
        if can_move(here, nxt):  # @probe
            mark(nxt)  # @mark -no-mark
            path.append(nxt)  # @append
            if search(nxt):  # @call @resume -result-ignored
                return True  # @return-found -result-ignored
            # +result-ignored search(nxt)  # @call
            path.remove_tail()  # @remove-tail -tail-kept
    return False  # @return-dead-end


def solve():  # @start
    if ends_blocked():
        return False  # @blocked
    mark(START)  # @mark-entrance
    path.append(START)  # @append-entrance
    if search(START):  # @first-call
        return True  # @found
    path.remove_tail()  # @remove-entrance
    return False  # @no-path
# @end


if __name__ == "__main__":
    sys.setrecursionlimit(ROWS * COLS + 1000)
    if solve():
        print_path(path)
    else:
        print("no path")
