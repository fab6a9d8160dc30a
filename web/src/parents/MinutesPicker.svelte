<script lang="ts">
  import { untrack } from 'svelte';
  import RadioGroup from '../ui/RadioGroup.svelte';
  import { words } from './words';

  const USUAL_MINUTES = [15, 30, 45, 60, 90];

  /** Null is no limit. */
  let { value = $bindable() }: { value: number | null } = $props();

  // Another client may have set a number that is not among ours.
  const atFirst = untrack(() => value);
  const choices = [...new Set([null, ...USUAL_MINUTES, atFirst])];
</script>

<RadioGroup
  legend={words.minutes.legend}
  values={choices}
  label={(minutes) => (minutes === null ? words.minutes.none : words.minutes.some(minutes))}
  note={words.minutes.note}
  columns={3}
  bind:value
/>
