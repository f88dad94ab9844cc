/** One line of a program, without its tag comment. */
export interface TaggedLine {
  text: string;
  /** The events that happen on this line. */
  tags: string[];
}

const TAG_COMMENT = /\s+(?:\/\/|#)((?: @[\w-]+)+)$/;
const MARKER = /^\s*(?:\/\*|\/\/|#) @(\w+)(?: \*\/)?$/;

export function parseLine(line: string): TaggedLine {
  const tags = TAG_COMMENT.exec(line)?.[1].split(' @').slice(1) ?? [];
  return { text: line.replace(TAG_COMMENT, ''), tags };
}

/** The name in a line that holds only a marker comment, such as `# @show`. */
export function markerOf(line: string): string | undefined {
  return MARKER.exec(line)?.[1];
}

/** The lines before, between and after the marker `name` and its `@end`. Throws if it is missing. */
export function splitAtRegion(lines: string[], name: string): [string[], string[], string[]] {
  const first = lines.findIndex((line) => markerOf(line) === name);
  const last = lines.findIndex((line, index) => index > first && markerOf(line) === 'end');
  if (first < 0 || last < 0) throw new Error(`The listing has no @${name} ... @end region.`);
  return [lines.slice(0, first), lines.slice(first + 1, last), lines.slice(last + 1)];
}

/** The part of a program that a figure shows. */
export function shownLines(source: string): TaggedLine[] {
  return splitAtRegion(source.split('\n'), 'show')[1].map(parseLine);
}
