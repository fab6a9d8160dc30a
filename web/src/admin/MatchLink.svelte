<!-- Leads to the table, which shows a match while it is played and offers its replay afterwards. -->
<script lang="ts">
  import { matchPath } from '../app/routes';
  import { NO_VALUE } from './common/format';
  import { words } from './common/words';

  let { id }: { id: string | null } = $props();
</script>

{#if id}<a href={matchPath(id)}>{words.matches.view}</a>{:else}<span>{NO_VALUE}</span>{/if}
