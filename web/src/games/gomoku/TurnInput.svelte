<!-- What the prompt offers: the choices of Swap2 while one is open, and else the box for a point. -->
<script lang="ts">
  import type { DraftInputProps } from '../../match/game';
  import ChoiceButtons from './ChoiceButtons.svelte';
  import PointInput from './PointInput.svelte';
  import { CHOICES } from './swap2';

  let { legal, guide, draft, setDraft, act }: DraftInputProps = $props();

  const choices = $derived(CHOICES.filter((choice) => legal.includes(choice)));
</script>

{#if choices.length > 0}
  <ChoiceButtons {choices} {guide} {act} />
{:else}
  <PointInput {draft} {setDraft} {act} />
{/if}
