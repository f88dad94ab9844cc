/** A recursive function written as a generator: `yield f(x)` is the recursive call. */
export type Call<Result> = Generator<Call<Result>, Result, Result>;

export class StackOverflow extends Error {}

/** Runs a call with its frames on the heap: JavaScript's own stack holds only a few thousand. */
export function runCall<Result>(first: Call<Result>, overflowDepth = Infinity): Result {
  const callers: Call<Result>[] = [];
  let running = first;
  let state = running.next();
  for (;;) {
    if (!state.done) {
      if (callers.push(running) + 1 === overflowDepth) throw new StackOverflow();
      running = state.value;
      state = running.next();
      continue;
    }
    const caller = callers.pop();
    if (!caller) return state.value;
    running = caller;
    state = running.next(state.value);
  }
}
