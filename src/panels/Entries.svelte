<!-- Lays out a structure's entries, moves them, and lets the reader point at them. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { scaleBand } from 'd3-scale';
  import { untrack, type Snippet } from 'svelte';
  import type { TransitionConfig } from 'svelte/transition';
  import type { Structure } from '../trace';
  import { recycler } from './recycler';
  import { slotsOf, type EntrySlot } from './slots';
  import { getView } from './view.svelte';

  interface Props {
    label: string;
    structure: Structure;
    capacity: number;
    /** The way in which newer entries lie. What grows down is a queue: it loses its oldest. */
    grows: 'up' | 'down' | 'right';
    /** The share of each step that lies between two entries. */
    spacing: number;
    /** Where entries can be selected: the one that is, and what to do on a click or Enter. */
    selected?: number;
    onselect?: (id: number) => void;
    children: Snippet<[EntrySlot]>;
  }

  const { label, structure, capacity, grows, spacing, selected, onselect, children }: Props =
    $props();
  const view = getView();
  const id = $props.id();
  const ARRIVALS = { up: [0, -18], down: [0, 18], right: [18, 0] };

  /** Svelte's own `fly` reads computed styles, even for no motion, which slows a scrub by a third. */
  function arrive(_: Element, [x, y]: number[]): TransitionConfig {
    return {
      duration: view.motionMs,
      css: (shown, away) =>
        `opacity:${shown};transform:translate(${away ** 3 * x}px,${away ** 3 * y}px)`,
    };
  }

  const slots = $derived(slotsOf(structure, capacity, grows === 'down' ? 'oldest' : 'newest'));
  const shown = $derived(slots.filter((slot): slot is EntrySlot => slot.entry !== undefined));
  const elementsFor = recycler();
  const elements = $derived(
    elementsFor(
      slots.map(({ key }) => key),
      untrack(() => view.motionMs === 0),
    ),
  );
  const band = $derived(
    scaleBand(range(capacity), grows === 'up' ? [100, 0] : [0, 100]).paddingInner(spacing),
  );
  const isTwinHidden = $derived(
    view.pointed !== undefined &&
      shown.every(({ entry }) => entry.cell !== view.pointed) &&
      structure.has(view.pointed),
  );

  let hasFocus = $state(false);
  let chosenKey = $state<number>();
  const focused = $derived(
    hasFocus ? (shown.find(({ key }) => key === chosenKey) ?? shown.at(-1)) : undefined,
  );
  $effect(() => {
    if (!focused) return;
    view.pointed = focused.entry.cell;
    return () => (view.pointed = undefined);
  });

  function onkeydown(event: KeyboardEvent): void {
    if (focused && event.key === 'Enter') onselect?.(focused.key);
    if (!focused || (event.key !== 'ArrowUp' && event.key !== 'ArrowDown')) return;
    event.preventDefault();
    const towardsNewer = (event.key === 'ArrowUp') === (grows === 'up');
    chosenKey = (shown[shown.indexOf(focused) + (towardsNewer ? 1 : -1)] ?? focused).key;
  }
</script>

<div
  class={['entries', grows, onselect && 'selectable']}
  style:--band={band.bandwidth()}
  role="listbox"
  tabindex="0"
  aria-label={view.messages.entries(label)}
  aria-activedescendant={focused && `${id}-${focused.key}`}
  onfocus={({ currentTarget }) => (hasFocus = currentTarget.matches(':focus-visible'))}
  onblur={() => (hasFocus = false)}
  onpointerleave={view.leave}
  {onkeydown}
>
  {#each slots as slot, index (elements[index])}
    <!-- svelte-ignore a11y_click_events_have_key_events (the list takes the keys) -->
    <div
      id="{id}-{slot.key}"
      class={[
        'slot',
        { gap: !slot.entry, twin: slot.entry ? slot.entry.cell === view.pointed : isTwinHidden },
      ]}
      style:translate="{grows === 'right' ? '' : 0}
      {(100 * (band(index) ?? 0)) / band.bandwidth()}%"
      role="option"
      tabindex="-1"
      aria-selected={slot.key === selected}
      onclick={() => slot.entry && onselect?.(slot.key)}
      onpointerenter={() => (view.pointed = slot.entry?.cell)}
      onmousedown={(event) => {
        // Focus rests on the list, which outlives its entries.
        event.preventDefault();
        event.currentTarget.closest<HTMLElement>('[data-player]')?.focus({ preventScroll: true });
      }}
      transition:arrive={ARRIVALS[grows]}
    >
      {#if slot.entry}
        {@render children(slot)}
      {:else}
        <span aria-hidden="true">{grows === 'right' ? '···' : '⋮'}</span>
        <span class="count">{view.messages.more(slot.hidden)}</span>
      {/if}
    </div>
  {/each}
</div>

<style>
  .entries {
    position: relative;
    height: 100%;
    border-radius: var(--radius-small);
  }
  .slot {
    position: absolute;
    inset: 0 auto auto 0;
    width: 100%;
    height: calc(var(--band) * 1%);
    border-radius: var(--radius-small);
    transition: translate var(--motion);
  }
  .right .slot {
    width: calc(var(--band) * 1%);
    height: 100%;
  }
  .selectable .slot {
    cursor: pointer;
  }
  [aria-selected='true'] {
    z-index: 1;
    outline: 2.5px solid var(--ink);
  }
  .twin {
    z-index: 1;
    outline: 3px solid var(--twin);
  }
  .gap {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0 0.5em;
    color: var(--muted);
    font-size: var(--text-tiny);
    text-align: center;
  }
  .right .gap {
    font-size: 1.2rem;
  }
  .right .count {
    position: absolute;
    top: calc(100% + 2px);
    font-size: var(--text-tiny);
    white-space: nowrap;
  }
</style>
