import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Finds a path of fewest moves by backtracking. A cell is entered only by a shorter route. */
public class StackShortest extends Maze {
  final Deque<Entry> stack = new ArrayDeque<>();
  final Best best = new Best();
  List<Entry> shortest = null;

  /** Tries the directions that the top entry has left, until one is a shorter way to its cell. */
  // @show
  Pos advance(Entry top) {
    while (++top.i < DIRS) {
      Pos next = neighbour(top.pos, top.i);
      if (best.improves(top.pos, next, stack.size())) // @probe
        return next;
    }
    return null;
  }

  boolean solve() { // @start
    if (endsBlocked()) return false; // @blocked
    best.set(START, 0); // @label-entrance
    stack.addLast(new Entry(START)); // @push-entrance
    while (!stack.isEmpty()) {
      Entry top = stack.getLast();
      Pos next;
      if (top.pos.equals(GOAL)) { // @exit-test
        shortest = List.copyOf(stack); // @keep
        stack.removeLast(); // @pop-exit
      } else if ((next = advance(top)) != null) {
        best.set(next, stack.size()); // @label
        stack.addLast(new Entry(next)); // @push
      } else {
        stack.removeLast(); // @pop
      }
    }
    return shortest != null; // @found @no-path
  }
  // @end

  public static void main(String[] args) {
    StackShortest solver = new StackShortest();
    if (solver.solve()) print(solver.shortest);
    else System.out.println("no path");
  }
}
