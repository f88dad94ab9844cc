<script lang="ts">
  import { exercise } from '../../i18n/en/exercise';
  import { figure } from '../../i18n/en/figure';
  import Activity from '../Activity.svelte';
  import type { FigureDefinition } from '../definition';

  const { definition }: { definition: FigureDefinition } = $props();
</script>

<Activity {definition} messages={figure} words={exercise} />
