<!-- The choice of a game's options: its own picker, or else a row for each. -->
<script lang="ts">
  import type { GameInfo } from '../api/types';
  import type { Game, OptionsPickerProps } from '../match/game';
  import { optionValueWords } from '../match/options';
  import RadioGroup from '../ui/RadioGroup.svelte';

  let { game, info, options, choose }: OptionsPickerProps & { game: Game; info: GameInfo } =
    $props();
</script>

{#if game.OptionsPicker}
  <game.OptionsPicker {options} {choose} />
{:else}
  {#each info.options as { name, values } (name)}
    <RadioGroup
      legend={game.options()[name]?.name ?? name}
      {values}
      label={(value) => optionValueWords(game, name, value).name}
      note={optionValueWords(game, name, options[name]).note}
      bind:value={() => options[name], (value) => choose({ [name]: value })}
    />
  {/each}
{/if}
