"""Finds a path by recursion. All calls share one object that holds the position."""
import sys
from types import SimpleNamespace

from maze import COLS, DIRS, GOAL, ROWS, START, can_move, ends_blocked, mark, neighbour, print_path
from linked_list import LinkedList

path = LinkedList()


# Returns whether the exit can be reached. A call that fails leaves the position as it found it.
# @show
def search(here):
    if here.pos == GOAL:  # @exit-test
        return True  # @return-exit
    for i in range(DIRS):
        nxt = neighbour(here.pos, i)
        if can_move(here.pos, nxt):  # @probe
            mark(nxt)  # @mark
            path.append(nxt)  # @append
            here.pos = nxt  # @move
            if search(here):  # @call @resume
                return True  # @return-found
            path.remove_tail()  # @remove-tail
            here.pos = path.tail.pos  # @restore -not-restored
    return False  # @return-dead-end


def solve():  # @start
    if ends_blocked():
        return False  # @blocked
    mark(START)  # @mark-entrance
    path.append(START)  # @append-entrance
    here = SimpleNamespace(pos=START)  # @move-entrance
    if search(here):  # @first-call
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
