// Turns a file into the text or pixels that the maze reader takes.
import {
  assertFileSize,
  assertImageSize,
  pngSize,
  readMaze,
  readPixels,
  type Corrections,
  type Reading,
} from '../formats';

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
export async function readInput(input: Blob | string, corrections: Corrections): Promise<Reading> {
  if (typeof input === 'string') return readMaze(input, corrections);
  assertFileSize(input.size);
  const size = pngSize(new Uint8Array(await input.slice(0, 64).arrayBuffer()));
  if (!size) return readMaze(await textOf(input), corrections);
  assertImageSize(size);
  return readPixels(await pixelsOf(input), corrections);
}
