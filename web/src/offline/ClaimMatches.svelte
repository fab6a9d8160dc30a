<!-- Asks a signed-in player whether the matches and stars from signed-out play are theirs. -->
<script lang="ts">
  import { session } from '../api/session.svelte';
  import { Task } from '../app/async-state.svelte';
  import { keptMatches } from '../local/kept-matches.svelte';
  import { claimMatches, declineMatches } from '../local/uploads';
  import { words } from '../local/words';
  import { progress } from '../progress/progress.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import { ignoreEarlyTaps } from '../ui/tap-guard';

  const titleId = $props.id();
  const answering = new Task();

  function answer(isMine: boolean): void {
    const { userId } = session;
    if (!userId) return;
    void answering.run(async () => {
      await (isMine ? claimMatches : declineMatches)(keptMatches.toOffer, userId);
      if (progress.toOffer === 0) return;
      if (isMine) progress.claim(userId);
      else progress.decline(userId);
    });
  }
</script>

{#if keptMatches.toOffer.length > 0 || progress.toOffer > 0}
  <section class="card stack" aria-labelledby={titleId}>
    <h2 id={titleId}>{words.claim.title}</h2>
    {#if keptMatches.toOffer.length > 0}<p>{words.claim.note(keptMatches.toOffer.length)}</p>{/if}
    {#if progress.toOffer > 0}<p>{words.claim.stars(progress.toOffer)}</p>{/if}
    <div class="button-row" {@attach ignoreEarlyTaps}>
      <button class="button primary" onclick={() => answer(true)}>{words.claim.yes}</button>
      <button class="button" onclick={() => answer(false)}>{words.claim.no}</button>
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
