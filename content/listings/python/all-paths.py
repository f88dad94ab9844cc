"""Prints every path that repeats no cell, by recursion that undoes its marks."""
import sys

from maze import COLS, DIRS, GOAL, OPEN, ROWS, START, can_move, flag_on_wall, mark, maze, neighbour, print_path
from linked_list import LinkedList

path = LinkedList()
count = 0


def unmark(pos):
    maze[pos[0]][pos[1]] = OPEN


def report_path():
    global count
    count += 1
    print("path", count)
    print_path(path)


# @show
def search(here):
    if here == GOAL:  # @exit-test
        report_path()  # @keep
        return  # @return-exit
    for i in range(DIRS):
        nxt = neighbour(here, i)
        if can_move(here, nxt):  # @probe
            mark(nxt)  # @mark
            path.append(nxt)  # @append
            search(nxt)  # @call
            path.remove_tail()  # @remove-tail
            unmark(nxt)  # @unmark
    return  # @return-done


def solve():  # @start
    if flag_on_wall():
        return False  # @blocked
    mark(START)  # @mark-entrance
    path.append(START)  # @append-entrance
    search(START)  # @first-call
    path.remove_tail()  # @remove-entrance
    if count == 0:
        return False  # @no-path
    return True  # @found
# @end


if __name__ == "__main__":
    sys.setrecursionlimit(ROWS * COLS + 1000)
    if not solve():
        print("no path")
