<script lang="ts">
  import type { Match } from '../api/types';
  import { matchPath } from '../app/routes';
  import { t } from '../i18n/index.svelte';
  import FairDeal from '../table/FairDeal.svelte';
  import CopyLink from '../ui/CopyLink.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { words } from './words';

  let { match, link, onclose }: { match: Match; link: string; onclose: () => void } = $props();

  const file = $derived(`${match.game}-${match.id}.json`);
</script>

<Dialog title={words.share.title} {onclose}>
  <CopyLink label={words.share.link} {link} />
  <a class="button" href={matchPath(match.id)}>{t.result.show}</a>
  <a class="button" href="/api/v1/matches/{match.id}/replay" download={file}>
    {words.share.download}
  </a>
  <p class="soft">{words.share.verify} <code>ambush verify {file}</code></p>
  <FairDeal {match} />
</Dialog>

<style>
  code {
    display: block;
  }
</style>
