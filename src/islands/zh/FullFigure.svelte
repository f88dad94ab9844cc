<!-- The entry for a figure that opens with one of the extra panels. -->
<script lang="ts">
  import { figure } from '../../i18n/zh/figure';
  import type { FigureDefinition } from '../definition';
  import * as extraPanels from '../extra-panels';
  import Figure from '../Figure.svelte';

  const { definition }: { definition: FigureDefinition } = $props();
</script>

<Figure {definition} {extraPanels} messages={figure} />
