// Turns what the reader gives into something that can be read as a maze, again and again.
import {
  assertFileSize,
  assertImageSize,
  pngSize,
  readMaze,
  readPixels,
  type Corrections,
  type Reading,
} from '../formats';

export type Source = (corrections: Corrections) => Reading;

export const sourceOfText =
  (text: string): Source =>
  (corrections) =>
    readMaze(text, corrections);

function textOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    // Unlike `file.text()`, this honours a byte-order mark.
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

async function pixelsOf(file: Blob): Promise<ImageData> {
  const bitmap = await createImageBitmap(file);
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
  if (!context) throw new Error('The browser gave no canvas.');
  context.drawImage(bitmap, 0, 0);
  return context.getImageData(0, 0, bitmap.width, bitmap.height);
}

/** Refuses a file past the limits, with a FormatError, before reading it. */
export async function sourceOfFile(file: Blob): Promise<Source> {
  assertFileSize(file.size);
  const size = pngSize(new Uint8Array(await file.slice(0, 64).arrayBuffer()));
  if (!size) return sourceOfText(await textOf(file));
  assertImageSize(size);
  const pixels = await pixelsOf(file);
  return (corrections) => readPixels(pixels, corrections);
}
