<!-- The matches that the server would not put in the record, each with its cause. -->
<script lang="ts">
  import { replayPath } from '../app/routes';
  import { gameName } from '../games/registry';
  import { formatDateTime } from '../i18n/dates';
  import { keptMatches } from '../local/kept-matches.svelte';
  import { sendAgain } from '../local/uploads';
  import { words } from '../local/words';

  const titleId = $props.id();
</script>

{#if keptMatches.refused.length > 0}
  <section class="card list-card" aria-labelledby={titleId}>
    <h2 id={titleId}>{words.refused.title}</h2>
    <p class="soft">{words.refused.note}</p>
    <ul>
      {#each keptMatches.refused as kept (kept.id)}
        {const { game, ended_at, created_at } = $derived(kept.summary)}
        <li class="row">
          <span class="what">
            <a href={replayPath(kept.id)}>
              {gameName(game)} · {formatDateTime(ended_at ?? created_at)}
            </a>
            <span class="soft" lang="en">{kept.refusal}</span>
          </span>
          <button class="button" onclick={() => sendAgain(kept)}>{words.refused.again}</button>
        </li>
      {/each}
    </ul>
  </section>
{/if}
