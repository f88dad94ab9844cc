import { sum } from 'd3-array';

const MOST_ENTRIES = 200;
const MOST_BYTES = 128e6;

/** A value that can be changed, with undo and redo. */
export class History<Value> {
  past = $state.raw<Value[]>([]);
  present: Value;
  future = $state.raw<Value[]>([]);

  /** The oldest values are forgotten once `bytesOf` them all is too much. */
  constructor(
    first: Value,
    private readonly bytesOf: (value: Value) => number,
  ) {
    this.present = $state.raw(first);
  }

  push(next: Value): void {
    const past = [...this.past, this.present].slice(-MOST_ENTRIES);
    let bytes = sum(past, (value) => this.bytesOf(value));
    while (bytes > MOST_BYTES) bytes -= this.bytesOf(past.splice(0, 1)[0]);
    [this.past, this.present, this.future] = [past, next, []];
  }

  undo(): void {
    if (this.past.length === 0) return;
    this.future = [this.present, ...this.future];
    [this.present, this.past] = [this.past[this.past.length - 1], this.past.slice(0, -1)];
  }

  redo(): void {
    if (this.future.length === 0) return;
    this.past = [...this.past, this.present];
    [this.present, ...this.future] = this.future;
  }
}
