<script lang="ts">
  import type { Match } from '../api/types';
  import { matchPath } from '../app/routes';
  import { t } from '../i18n/index.svelte';
  import { isLocal } from '../local/ids';
  import { words as localWords } from '../local/words';
  import FairDeal from '../table/FairDeal.svelte';
  import { matchTransport } from '../transport';
  import CopyLink from '../ui/CopyLink.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import DownloadButton from '../ui/DownloadButton.svelte';
  import { recordOf } from './gomoku-record';
  import RecordDownloads from './RecordDownloads.svelte';
  import { words } from './words';

  let { match, link, onclose }: { match: Match; link: string; onclose: () => void } = $props();

  const file = $derived(`${match.game}-${match.id}.json`);

  async function localFile(): Promise<Blob> {
    const replay = await matchTransport.replay(match.id, false);
    return new Blob([JSON.stringify(replay)], { type: 'application/json' });
  }
</script>

<Dialog title={words.share.title} {onclose}>
  {#if isLocal(match.id)}
    <p class="soft">{localWords.onlyHere}</p>
  {:else}
    <CopyLink label={words.share.link} {link} />
  {/if}
  <a class="button" href={matchPath(match.id)}>{t.result.show}</a>
  {#if match.game === 'gomoku'}
    <RecordDownloads record={recordOf(match)} name="gomoku-{match.id}" />
  {/if}
  <FairDeal {match}>
    <div class="stack">
      {#if isLocal(match.id)}
        <DownloadButton label={words.share.download} fileName={file} load={localFile} />
      {:else}
        <a class="button" href="/api/v1/matches/{match.id}/replay" download={file}>
          {words.share.download}
        </a>
      {/if}
      <p class="soft">{words.share.verify} <code>ambush verify {file}</code></p>
    </div>
  </FairDeal>
</Dialog>

<style>
  div {
    margin-top: 12px;
  }

  code {
    display: block;
  }
</style>
