/** An entry of the stack: a position, and the direction that it tried last. */
class Entry {
  final Pos pos;
  int i = -1;

  Entry(Pos pos) {
    this.pos = pos;
  }

  @Override
  public String toString() {
    return pos.toString();
  }
}
