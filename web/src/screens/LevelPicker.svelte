<!-- The choice of a computer: the ladder, with `easy`, `normal` and `hard` folded away under it. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import LadderPicker from '../ladder/LadderPicker.svelte';
  import { words } from '../ladder/words';
  import { levelName } from '../match/seats';
  import RadioGroup from '../ui/RadioGroup.svelte';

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
  <button onclick={() => (wasOpened = true)}>{words.plainLevels}</button>
{/if}

<style>
  button {
    justify-self: end;
    min-height: 44px;
    margin-block: -8px -14px;
    padding-inline: 8px;
    color: var(--soft-ink);
    font-size: 0.88rem;
    text-decoration: underline;
  }
</style>
