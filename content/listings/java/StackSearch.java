import java.util.ArrayDeque;
import java.util.Deque;

/** Finds a path with a loop and a stack. When the exit is on top, the stack is the path. */
public class StackSearch extends Maze {
  final Deque<Entry> stack = new ArrayDeque<>();

  /** Tries the directions that the top entry has left, until one is open. */
  // @show
  Pos advance(Entry top) {
    while (++top.i < DIRS) {
      Pos next = neighbour(top.pos, top.i);
      if (canMove(top.pos, next)) return next; // @probe
    }
    return null;
  }

  boolean solve() { // @start
    if (endsBlocked()) return false; // @blocked
    mark(START); // @mark-entrance
    stack.addLast(new Entry(START)); // @push-entrance
    while (!stack.isEmpty()) {
      Entry top = stack.getLast();
      if (top.pos.equals(GOAL)) return true; // @exit-test @found
      Pos next = advance(top);
      if (next != null) {
        mark(next); // @mark
        stack.addLast(new Entry(next)); // @push
      } else {
        stack.removeLast(); // @pop
      }
    }
    return false; // @no-path
  }
  // @end

  public static void main(String[] args) {
    StackSearch solver = new StackSearch();
    if (solver.solve()) print(solver.stack);
    else System.out.println("no path");
  }
}
