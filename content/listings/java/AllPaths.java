import java.util.LinkedList;

/** Prints every path that repeats no cell, by recursion that undoes its marks. */
public class AllPaths extends Maze {
  final LinkedList<Pos> path = new LinkedList<>();
  long count = 0;

  void unmark(Pos p) {
    maze[p.row()][p.col()] = OPEN;
  }

  void reportPath() {
    System.out.println("path " + ++count);
    print(path);
  }

  /** Reports every way on from here, and leaves the path and the marks as it found them. */
  // @show
  void search(Pos here) {
    if (here.equals(GOAL)) { // @exit-test
      reportPath(); // @keep
      return; // @return-exit
    }
    for (int i = 0; i < DIRS; i++) {
      Pos next = neighbour(here, i);
      if (!canMove(here, next)) continue; // @probe
      mark(next); // @mark
      path.addLast(next); // @append
      search(next); // @call
      path.removeLast(); // @remove-tail
      unmark(next); // @unmark
    }
  } // @return-done

  boolean solve() { // @start
    if (endsBlocked()) return false; // @blocked
    mark(START); // @mark-entrance
    path.addLast(START); // @append-entrance
    search(START); // @first-call
    path.removeLast(); // @remove-entrance
    return count > 0; // @found @no-path
  }
  // @end

  public static void main(String[] args) {
    DeepStack.run(() -> {
      if (!new AllPaths().solve()) System.out.println("no path");
    });
  }
}
