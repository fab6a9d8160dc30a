<!-- Lies over a character's seat: its remarks, and the button that tells who it is. -->
<script lang="ts">
  import CharacterCard from '../ladder/CharacterCard.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Switch from '../ui/Switch.svelte';
  import Bubble from './Bubble.svelte';
  import { muteList } from './mute-list.svelte';
  import type { Remark } from './remarks';
  import { words } from './words';

  interface Props {
    game: string;
    level: string;
    name: string;
    remark: Remark | null;
    isNear: boolean;
  }

  let { game, level, name, remark, isNear }: Props = $props();

  let isOpen = $state(false);
</script>

<button aria-label={words.about(name)} onclick={() => (isOpen = true)}></button>
{#if remark}<Bubble id={remark.moment} {isNear}>{remark.text}</Bubble>{/if}
<span class="visually-hidden" aria-live="polite">
  {remark ? words.said(name, remark.text) : ''}
</span>

{#if isOpen}
  <Dialog title={words.about(name)} onclose={() => (isOpen = false)}>
    <CharacterCard {game} {level} />
    <Switch
      label={words.muteAll}
      bind:checked={() => muteList.everyone.isOn, () => muteList.everyone.flip()}
    />
  </Dialog>
{/if}

<style>
  button {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }
</style>
