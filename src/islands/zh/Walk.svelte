<script lang="ts">
  import { figure } from '../../i18n/zh/figure';
  import { walk } from '../../i18n/zh/walk';
  import type { FigureDefinition } from '../definition';
  import WalkFigure from '../WalkFigure.svelte';

  const { definition }: { definition: FigureDefinition } = $props();
</script>

<WalkFigure {definition} messages={figure} words={walk} />
