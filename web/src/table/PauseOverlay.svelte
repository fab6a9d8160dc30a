<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import { takeFocus } from '../ui/focus';
  import Icon from '../ui/Icon.svelte';
  import Owl from '../ui/Owl.svelte';
  import BoardOverlay from './BoardOverlay.svelte';

  let { onresume }: { onresume: (() => void) | null } = $props();
</script>

<BoardOverlay>
  <Owl mood="asleep" size={104} />
  <p>{t.table.paused}</p>
  {#if onresume}
    <button class="button sunny big" onclick={onresume} {@attach takeFocus}>
      <Icon name="play" />{t.table.resume}
    </button>
  {/if}
</BoardOverlay>
