/** Each way of being wrong that has feedback of its own. */
export type Mistake =
  // The cell entered next
  | 'wall'
  | 'standing-there'
  | 'on-thread'
  | 'footprints'
  | 'diagonal'
  | 'later-direction'
  | 'tried'
  | 'corner'
  | 'not-shorter'
  | 'older-frame'
  | 'too-far'
  | 'newest'
  | 'not-front'
  | 'not-least'
  | 'explored'
  | 'not-queued'
  // A return
  | 'itself'
  | 'callers-caller'
  | 'all-the-way'
  | 'too-deep'
  | 'not-true'
  | 'not-false'
  // The order of a stack or queue
  | 'gone'
  | 'missing'
  | 'reversed'
  | 'stack-order'
  | 'queue-order'
  // A faulty line
  | 'line-runs'
  | 'line-never-runs'
  | 'line-is-sound'
  // A maze to build
  | 'no-path'
  | 'too-long'
  | 'short';

/** An answer, judged. Without a mistake it is right. */
export interface Verdict {
  mistake?: Mistake;
  /** The cell and the number that the feedback is about. */
  cell?: number;
  count?: number;
}
