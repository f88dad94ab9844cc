/** A highlighted line of a listing, with the tags of the events that happen on it. */
export interface CodeLine {
  html: string;
  tags: string[];
}
