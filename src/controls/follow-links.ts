import { readLink, type Link } from '../formats/link';
import { FormatError } from '../formats/problems';

/** Reads the page's fragment, now and whenever it changes. Returns a function that stops. */
export function followLinks(
  onlink: (link: Link) => void,
  onproblem: (error: FormatError) => void,
): () => void {
  function read(): void {
    try {
      const link = readLink(location.hash);
      if (link) onlink(link);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      onproblem(error);
    }
  }
  read();
  addEventListener('hashchange', read);
  return () => removeEventListener('hashchange', read);
}
