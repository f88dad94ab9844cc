"""Finds a path with a loop and a stack. When the exit is on top, the stack is the path."""
from maze import DIRS, GOAL, START, can_move, ends_blocked, mark, neighbour, print_path
from entry import Entry


# Tries the directions that the top entry has left, until one is open.
# @show
def advance(top):
    while top.i + 1 < DIRS:
        top.i += 1
        nxt = neighbour(top.pos, top.i)
        if can_move(top.pos, nxt):  # @probe
            return nxt
    return None


def solve():  # @start
    if ends_blocked():
        return None  # @blocked
    mark(START)  # @mark-entrance
    stack = [Entry(START)]  # @push-entrance
    while stack:
        top = stack[-1]
        if top.pos == GOAL:  # @exit-test
            return [e.pos for e in stack]  # @found
        if nxt := advance(top):
            mark(nxt)  # @mark
            stack.append(Entry(nxt))  # @push
        else:
            stack.pop()  # @pop
    return None  # @no-path
# @end


if __name__ == "__main__":
    print_path(solve() or ["no path"])
