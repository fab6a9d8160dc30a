<!-- The proof that a match's luck was settled before it began. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Match } from '../api/types';
  import { isLocal } from '../local/ids';
  import { words as localWords } from '../local/words';
  import { words } from './fair-deal-words';

  /** `children` say how to check it. */
  let { match, children }: { match: Match; children?: Snippet } = $props();
</script>

{#if isLocal(match.id)}<p class="soft">{localWords.about}</p>{/if}
<details>
  <summary>{words.title}</summary>
  <p class="soft">{words.note}</p>
  <dl>
    <dt>{words.hash}</dt>
    <dd><code>{match.seed_hash}</code></dd>
    <dt>{words.seed}</dt>
    <dd>
      {#if match.seed}<code>{match.seed}</code>{:else}{words.secret}{/if}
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
