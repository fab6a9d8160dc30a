<script lang="ts">
  import { childMode } from '../api/child-mode.svelte';
  import type { Match } from '../api/types';
  import { gamePath } from '../app/routes';
  import { t } from '../i18n/index.svelte';

  let { match }: { match: Match } = $props();
</script>

{#if !childMode.isOn}<a class="button sunny" href={gamePath(match.game, 'queue')} data-replace>
    {t.result.newOpponent}
  </a>{/if}
