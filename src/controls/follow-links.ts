import { tryReading } from '../formats/fragment';
import type { FormatError } from '../formats/problems';

/** A link this long is slow to unpack, so showing it waits for the next task. */
const SLOW_FROM_LENGTH = 20_000;

/** Reads the page's fragment, now and whenever it changes. Returns a function that stops. */
export function followLinks<Link>(
  read: (fragment: string) => Link | undefined,
  onlink: (link: Link) => void,
  onproblem: (error: FormatError) => void,
): () => void {
  let opening: ReturnType<typeof setTimeout> | undefined;
  function follow(): void {
    const link = tryReading(read, location.hash, onproblem);
    clearTimeout(opening);
    if (link && location.hash.length < SLOW_FROM_LENGTH) onlink(link);
    else if (link) opening = setTimeout(() => onlink(link));
  }
  follow();
  addEventListener('hashchange', follow);
  return () => {
    clearTimeout(opening);
    removeEventListener('hashchange', follow);
  };
}
