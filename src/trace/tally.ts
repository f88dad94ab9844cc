import { append, countUpTo, createColumn, get, type Column } from './column';
import type { EventForm } from './events';
import { cellOfStep, entrySteps, formOfStep, type Recording } from './recording';
import type { Counts } from './types';

/** Probes are too many to list, so their total is kept once for each block of steps. */
const BLOCK = 256;

/** Running totals, built in one pass. Each column but `probesBefore` lists steps. */
export interface Tally {
  firstVisits: Column;
  backtracks: Column;
  peaks: Column;
  probesBefore: Column;
}

function growthOf({ kind }: EventForm): number {
  if (kind === 'call' || kind === 'push' || kind === 'enqueue') return 1;
  return kind === 'return' || kind === 'pop' || kind === 'dequeue' ? -1 : 0;
}

function firstVisitsOf(recording: Recording): Column {
  const firstVisits = createColumn();
  const seen = new Uint8Array(recording.maze.walls.length);
  const entries = entrySteps(recording);
  for (let index = 0; index < entries.length; index++) {
    const step = get(entries, index);
    const cell = cellOfStep(recording, step);
    if (!seen[cell]) append(firstVisits, step);
    seen[cell] = 1;
  }
  return firstVisits;
}

export function buildTally(recording: Recording): Tally {
  const [backtracks, peaks, probesBefore] = [createColumn(), createColumn(), createColumn()];
  let probes = 0;
  let size = 0;
  for (let step = 0; step < recording.events.length; step++) {
    if (step % BLOCK === 0) append(probesBefore, probes);
    const form = formOfStep(recording, step);
    if (form.kind === 'probe') {
      probes++;
      continue;
    }
    if (form.kind === 'pop' || (form.kind === 'return' && !form.value)) append(backtracks, step);
    size += growthOf(form);
    if (size > peaks.length) append(peaks, step);
  }
  return { firstVisits: firstVisitsOf(recording), backtracks, peaks, probesBefore };
}

export function countsAt(recording: Recording, tally: Tally, step: number): Counts {
  const block = Math.floor(step / BLOCK);
  let probes = get(tally.probesBefore, block);
  for (let earlier = block * BLOCK; earlier <= step; earlier++) {
    if (formOfStep(recording, earlier).kind === 'probe') probes++;
  }
  return {
    visited: countUpTo(tally.firstVisits, step),
    probes,
    backtracks: countUpTo(tally.backtracks, step),
    peak: countUpTo(tally.peaks, step),
  };
}
