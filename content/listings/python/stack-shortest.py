"""Finds a path of fewest moves by backtracking. A cell is entered only by a shorter route."""
from maze import DIRS, GOAL, START, ends_blocked, neighbour, print_path
from entry import Entry
from best import best, improves


# Tries the directions that the top entry has left, until one is a shorter way to its cell.
# @show
def advance(top, moves):
    while top.i + 1 < DIRS:
        top.i += 1
        nxt = neighbour(top.pos, top.i)
        if improves(top.pos, nxt, moves):  # @probe
            return nxt
    return None


def solve():  # @start
    if ends_blocked():
        return None  # @blocked
    best[START] = 0  # @label-entrance
    stack, shortest = [Entry(START)], None  # @push-entrance
    while stack:
        if stack[-1].pos == GOAL:  # @exit-test
            shortest = [e.pos for e in stack]  # @keep
            stack.pop()  # @pop-exit
        elif nxt := advance(stack[-1], len(stack)):
            best[nxt] = len(stack)  # @label
            stack.append(Entry(nxt))  # @push
        else:
            stack.pop()  # @pop
    return shortest  # @found @no-path
# @end


if __name__ == "__main__":
    print_path(solve() or ["no path"])
