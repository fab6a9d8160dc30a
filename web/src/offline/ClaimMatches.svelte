<!-- Asks a signed-in player whether the matches that were played signed out are theirs. -->
<script lang="ts">
  import { session } from '../api/session.svelte';
  import { Task } from '../app/async-state.svelte';
  import { keptMatches } from '../local/kept-matches.svelte';
  import { claimMatches, declineMatches } from '../local/uploads';
  import { words } from '../local/words';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import { ignoreEarlyTaps } from '../ui/tap-guard';

  const titleId = $props.id();
  const answering = new Task();

  function answer(give: typeof claimMatches): void {
    const { userId } = session;
    if (userId) void answering.run(() => give(keptMatches.toOffer, userId));
  }
</script>

{#if keptMatches.toOffer.length > 0}
  <section class="card stack" aria-labelledby={titleId}>
    <h2 id={titleId}>{words.claim.title}</h2>
    <p>{words.claim.note(keptMatches.toOffer.length)}</p>
    <div class="button-row" {@attach ignoreEarlyTaps}>
      <button class="button primary" onclick={() => answer(claimMatches)}>{words.claim.yes}</button>
      <button class="button" onclick={() => answer(declineMatches)}>{words.claim.no}</button>
    </div>
    <ErrorNotice error={answering.error} />
  </section>
{/if}

<style>
  .button {
    padding-inline: 8px;
  }

  .primary {
    flex-grow: 2;
  }
</style>
