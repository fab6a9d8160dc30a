<!-- Downloading and deleting, which are open to every user, even a banned one. -->
<script lang="ts">
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import type { User } from '../api/types';
  import DownloadButton from '../ui/DownloadButton.svelte';
  import DeleteAccount from './DeleteAccount.svelte';
  import { words } from './words';

  let { user }: { user: User } = $props();

  function loadData(): Promise<Blob> {
    return bodyOf(api.GET('/api/v1/me/data', { parseAs: 'blob' }));
  }
</script>

<section class="card stack">
  <h2>{words.data.title}</h2>
  <p class="soft">{words.data.note}</p>
  <DownloadButton label={words.data.download} fileName="ambush-my-data.json" load={loadData} />
  {#if !user.pupil}<DeleteAccount {user} />{/if}
</section>
