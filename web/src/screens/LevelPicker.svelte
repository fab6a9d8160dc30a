<!-- The choice of a computer: the ladder, with `easy`, `normal` and `hard` folded away under it. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import LadderPicker from '../ladder/LadderPicker.svelte';
  import { words } from '../ladder/words';
  import { levelName } from '../match/seats';
  import RadioGroup from '../ui/RadioGroup.svelte';
  import UnfoldButton from '../ui/UnfoldButton.svelte';

  interface Props {
    game: string;
    ladder: string[];
    plainLevels: string[];
    level: string;
    /** Unfolds the plain levels, for a player who has a reason to want one. */
    suggestsPlain: boolean;
  }

  let { game, ladder, plainLevels, level = $bindable(), suggestsPlain }: Props = $props();

  let wasOpened = $state(false);

  const isPlain = $derived(plainLevels.includes(level));
</script>

{#if ladder.length > 0}<LadderPicker {game} levels={ladder} bind:level />{/if}
{#if wasOpened || suggestsPlain || isPlain}
  <RadioGroup
    legend={ladder.length > 0 ? words.plainLevels : t.newMatch.level}
    values={plainLevels}
    label={(value) => levelName(value)}
    note={isPlain && ladder.length > 0 ? words.plainNote : undefined}
    bind:value={level}
  />
{:else}
  <UnfoldButton onclick={() => (wasOpened = true)}>{words.plainLevels}</UnfoldButton>
{/if}
