<!-- A public table's terms and stakes, and the button that takes a seat at it. -->
<script lang="ts">
  import { session } from '../api/session.svelte';
  import type { MatchSummary } from '../api/types';
  import { Resource, Task } from '../app/async-state.svelte';
  import { loadGame } from '../games/registry';
  import { t } from '../i18n/index.svelte';
  import { optionsOf } from '../match/options';
  import { ShownStake } from '../match/shown-stake.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import MatchTerms from '../widgets/MatchTerms.svelte';
  import { takeSeat } from './invitations';
  import ReportPlayers from './ReportPlayers.svelte';

  let { title, table, onclose }: { title: string; table: MatchSummary; onclose: () => void } =
    $props();

  const loaded = new Resource(() => loadGame(table.game));
  const joining = new Task();
  const shown = new ShownStake();

  const game = $derived(loaded.value);
</script>

<Dialog {title} {onclose}>
  {#if game}
    <MatchTerms {game} match={table} />
    {#if game.Stakes}<game.Stakes options={optionsOf(table)} seats={table.seats} {shown} />{/if}
    <ErrorNotice error={joining.error} />
    <button
      class="button primary big"
      disabled={joining.busy || !shown.isReady(game, optionsOf(table))}
      onclick={() => joining.run(() => shown.send((stake) => takeSeat({ match: table.id }, stake)))}
    >
      {session.user ? t.join.join : t.join.asGuest}
    </button>
    <ReportPlayers seats={table.seats} match={table.id} />
  {:else}
    <LoadStatus error={loaded.error} retry={() => loaded.retry()} />
  {/if}
</Dialog>
