/** What a probe found. A solver passes the number; an event holds the name. */
export const Verdict = { open: 0, wall: 1, marked: 2, outside: 3, corner: 4 } as const;
export type VerdictName = keyof typeof Verdict;
export type VerdictCode = (typeof Verdict)[VerdictName];

/** What happened to a cell. Facts say nothing about how they are drawn. */
export type Fact =
  | { kind: 'start' | 'finish' }
  | { kind: 'mark' | 'call' | 'link' | 'unlink' | 'push' | 'pop' }
  /** The call for the event's cell has learnt that the call it made has failed. */
  | { kind: 'resume' }
  | { kind: 'enqueue' | 'dequeue' | 'retrace' }
  /** From the event's cell, towards `trace.directions[direction]`. */
  | { kind: 'probe'; direction: number; verdict: VerdictName }
  | { kind: 'exit-test'; isExit: boolean }
  | { kind: 'return'; value: boolean };

export type EventKind = Fact['kind'];

/** An event without its cell. The tag names its place in the algorithm, and so a line of code. */
export type EventForm = Fact & { tag: string };

/** One step of a trace. */
export type TraceEvent = EventForm & { cell: number };
