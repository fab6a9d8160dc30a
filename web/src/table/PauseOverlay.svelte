<script lang="ts">
  import { tableWords } from '../i18n/table-words';
  import { takeFocus } from '../ui/focus';
  import Icon from '../ui/Icon.svelte';
  import Owl from '../ui/Owl.svelte';
  import BoardOverlay from './BoardOverlay.svelte';

  let { onresume }: { onresume: (() => void) | null } = $props();
</script>

<BoardOverlay>
  <Owl mood="asleep" size={104} />
  <p>{tableWords.paused}</p>
  {#if onresume}
    <button class="button sunny big" onclick={onresume} {@attach takeFocus}>
      <Icon name="play" />{tableWords.resume}
    </button>
  {/if}
</BoardOverlay>
