<!-- Makes the link that gives a pupil's account to a parent, and a slip to take home. -->
<script lang="ts">
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import type { Club, ClubMember } from '../api/types';
  import { Task } from '../app/async-state.svelte';
  import { formatDateTime } from '../i18n/dates';
  import CopyLink from '../ui/CopyLink.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import Icon from '../ui/Icon.svelte';
  import Page from '../ui/Page.svelte';
  import QrPicture from '../ui/QrPicture.svelte';
  import { nameOf } from './common/members';
  import Printout from './common/Printout.svelte';
  import { words } from './common/words';

  let { club, member }: { club: Club; member: ClubMember } = $props();

  const making = new Task();
  let made: { token: string; expires_at: string } | null = $state.raw(null);

  async function make(): Promise<void> {
    const params = { path: { id: club.id, user: member.user_id } };
    made = await bodyOf(api.POST('/api/v1/clubs/{id}/members/{user}/hand-over', { params }));
  }
</script>

<Page title={words.handOver.title} note={nameOf(member)}>
  {#if made}
    {const link = $derived(`${location.origin}/hand-over#${made.token}`)}
    <div class="card stack">
      <p>{words.handOver.once}</p>
      <CopyLink label={words.handOver.link} {link} />
      <button class="button" onclick={() => print()}><Icon name="print" />{words.print}</button>
    </div>
    <Printout>
      <section class="stack centred">
        <h2>{words.handOver.slip(nameOf(member))}</h2>
        <p class="soft"><bdi>{club.name}</bdi></p>
        <QrPicture {link} label={words.handOver.qr} />
        <p>{words.handOver.how}</p>
        <p><strong><bdi>{member.nickname}</bdi></strong></p>
        <p class="soft">{words.handOver.until(formatDateTime(made.expires_at))}</p>
      </section>
    </Printout>
  {:else}
    <div class="card stack">
      <p>{words.handOver.note}</p>
      <ErrorNotice error={making.error} />
      <button class="button primary big" disabled={making.busy} onclick={() => making.run(make)}>
        {words.handOver.make}
      </button>
    </div>
  {/if}
</Page>

<style>
  section {
    max-width: 135mm;
    padding: 18px;
    border: 2px dashed #9c8668;
    border-radius: 18px;
    background: #fff;
  }

  strong {
    font-size: 1.4rem;
  }
</style>
