import { tryLink, type Link } from '../formats/link';
import type { FormatError } from '../formats/problems';

/** Reads the page's fragment, now and whenever it changes. Returns a function that stops. */
export function followLinks(
  onlink: (link: Link) => void,
  onproblem: (error: FormatError) => void,
): () => void {
  function read(): void {
    const link = tryLink(location.hash, onproblem);
    if (link) onlink(link);
  }
  read();
  addEventListener('hashchange', read);
  return () => removeEventListener('hashchange', read);
}
