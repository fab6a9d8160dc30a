<!-- The proof that a match's luck was settled before it began. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Match } from '../api/types';
  import { t } from '../i18n/index.svelte';
  import { isLocal } from '../local/ids';
  import { words as localWords } from '../local/words';

  /** `children` say how to check it. */
  let { match, children }: { match: Match; children?: Snippet } = $props();
</script>

{#if isLocal(match.id)}<p class="soft">{localWords.about}</p>{/if}
<details>
  <summary>{t.fairDeal.title}</summary>
  <p class="soft">{t.fairDeal.note}</p>
  <dl>
    <dt>{t.fairDeal.hash}</dt>
    <dd><code>{match.seed_hash}</code></dd>
    <dt>{t.fairDeal.seed}</dt>
    <dd>
      {#if match.seed}<code>{match.seed}</code>{:else}{t.fairDeal.secret}{/if}
    </dd>
  </dl>
  {@render children?.()}
</details>

<style>
  summary {
    padding-block: 8px;
    font-weight: 600;
    cursor: pointer;
  }

  dl {
    font-size: 0.9rem;
  }

  dt {
    margin-top: 6px;
    font-weight: 600;
  }

  code {
    user-select: all;
  }
</style>
