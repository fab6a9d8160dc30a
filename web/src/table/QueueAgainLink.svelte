<script lang="ts">
  import type { Match } from '../api/types';
  import { gamePath } from '../app/routes';
  import { t } from '../i18n/index.svelte';

  let { match }: { match: Match } = $props();
</script>

<a class="button sunny" href={gamePath(match.game, 'queue')} data-replace>{t.result.newOpponent}</a>
