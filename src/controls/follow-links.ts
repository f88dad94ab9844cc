import { tryReading } from '../formats/fragment';
import type { FormatError } from '../formats/problems';

/** Reads the page's fragment, now and whenever it changes. Returns a function that stops. */
export function followLinks<Link>(
  read: (fragment: string) => Link | undefined,
  onlink: (link: Link) => void,
  onproblem: (error: FormatError) => void,
): () => void {
  function follow(): void {
    const link = tryReading(read, location.hash, onproblem);
    if (link) onlink(link);
  }
  follow();
  addEventListener('hashchange', follow);
  return () => removeEventListener('hashchange', follow);
}
