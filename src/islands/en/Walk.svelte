<script lang="ts">
  import { figure } from '../../i18n/en/figure';
  import { walk } from '../../i18n/en/walk';
  import type { FigureDefinition } from '../definition';
  import WalkFigure from '../WalkFigure.svelte';

  const { definition }: { definition: FigureDefinition } = $props();
</script>

<WalkFigure {definition} messages={figure} words={walk} />
