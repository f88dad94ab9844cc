<!-- The figure that an embed link describes. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { EmbedLink } from '../../formats/embed-link';
  import type { Messages } from '../../i18n/messages';
  import { programOf, type Listings } from '../../listings/programs';
  import ZoomPanel from '../../panels/maze/ZoomPanel.svelte';
  import type { Runs } from '../../player/runs.svelte';
  import Debugger from '../Debugger.svelte';
  import { panelsFor } from '../definition';
  import * as extraPanels from '../extra-panels';
  import { statusOf } from '../run-status';

  interface Props {
    link: EmbedLink;
    runs: Runs;
    messages: Messages;
    listings: Listings;
    children?: Snippet;
  }

  const { link, runs, messages, listings, children }: Props = $props();
  const { settings } = $derived(link);
  const panels = $derived(panelsFor(link.panels, runs.traces[0].traits));
</script>

<!-- A figure chooses its panels and its height once. -->
{#key link}
  <Debugger
    label={messages.site.embedded.title}
    trace={runs.traces[0]}
    control={runs.traces.at(1)}
    options={settings}
    player={runs.player}
    listing={panels.includes('code') ? listings[programOf(settings)] : undefined}
    status={statusOf(runs, messages.settings)}
    {panels}
    {extraPanels}
    {children}
  >
    {#snippet board(snapshot, onpick)}
      <ZoomPanel {snapshot} words={messages.settings.zoom} hooks={{ onpick }} />
    {/snippet}
  </Debugger>
{/key}
