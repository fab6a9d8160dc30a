<!-- The chosen character, over the whole ladder. No rung is locked. -->
<script lang="ts">
  import { progress } from '../progress/progress.svelte';
  import RadioGroup from '../ui/RadioGroup.svelte';
  import StarRow from '../ui/StarRow.svelte';
  import CharacterCard from './CharacterCard.svelte';
  import Portrait from './Portrait.svelte';
  import { characterName } from './rungs';
  import { words } from './words';

  interface Props {
    game: string;
    levels: string[];
    level: string;
  }

  let { game, levels, level = $bindable() }: Props = $props();
</script>

{#if levels.includes(level)}<div aria-live="polite"><CharacterCard {game} {level} /></div>{/if}
<RadioGroup
  legend={words.choose}
  hidesLegend
  values={levels}
  columns={Math.ceil(levels.length / 2)}
  label={() => ''}
  bind:value={level}
>
  {#snippet picture(value)}
    <Portrait {game} level={value} size={34} />
    <span class="visually-hidden">{characterName(game, value)}</span>
    <StarRow count={progress.stars(game, 'rung', value)} size={11} />
  {/snippet}
</RadioGroup>
