import type { ImageSize } from './limits';

/** The signature, then the length and name of the chunk that always comes first. */
const START = '\x89PNG\r\n\x1a\n\0\0\0\rIHDR';

/** From a file's first 24 bytes or more. Undefined if it is no PNG. */
export function pngSize(head: Uint8Array): ImageSize | undefined {
  if (head.length < START.length + 8) return undefined;
  if (String.fromCharCode(...head.subarray(0, START.length)) !== START) return undefined;
  const view = new DataView(head.buffer, head.byteOffset + START.length);
  return { width: view.getUint32(0), height: view.getUint32(4) };
}
