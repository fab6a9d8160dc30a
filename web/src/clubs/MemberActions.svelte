<!-- What a leader can do to a pupil's account, or to anyone else's place in the club. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import type { ClubMember } from '../api/types';
  import { router } from '../app/router.svelte';
  import { clubPath } from '../app/routes';
  import ActionDialog from '../ui/ActionDialog.svelte';
  import { Form } from '../ui/form.svelte';
  import TextField from '../ui/TextField.svelte';
  import { nameOf } from './common/members';
  import { words } from './common/words';
  import { newCards } from './new-cards.svelte';
  import { replaceCards, takeOut, unlessGone } from './requests';

  let { id, member, reload }: { id: string; member: ClubMember; reload: () => void } = $props();

  // The member may be gone from the list by the time that a request is answered.
  const path = untrack(() => ({ id, user: member.user_id }));
  const params = { path };
  const fromHere = router.fromHere();
  const form = new Form(['name']);
  let name = $state(untrack(() => member.name ?? ''));

  const roleChange = $derived(member.role === 'leader' ? 'demote' : 'promote');

  async function newCard(): Promise<void> {
    await replaceCards(path.id, [path.user]);
    fromHere.go(clubPath(path.id, 'cards'));
  }

  async function rename(): Promise<void> {
    const call = api.PUT('/api/v1/clubs/{id}/members/{user}/name', { params, body: { name } });
    await bodyOf(call).finally(reload);
  }

  async function changeRole(): Promise<void> {
    const body = { role: roleChange === 'promote' ? 'leader' : 'member' };
    await bodyOf(api.PUT('/api/v1/clubs/{id}/members/{user}/role', { params, body })).finally(
      reload,
    );
  }

  async function deletePupil(): Promise<void> {
    await bodyOf(api.POST('/api/v1/clubs/{id}/members/{user}/delete', { params })).catch(
      unlessGone,
    );
    newCards.drop(path.id, [path.user]);
    fromHere.back(clubPath(path.id));
  }

  async function remove(): Promise<void> {
    await takeOut(path.id, path.user);
    fromHere.back(clubPath(path.id));
  }
</script>

<section class="card stack">
  <h2>{words.member.manage}</h2>
  {#if member.role === 'pupil'}
    <ActionDialog label={words.cards.replaceOne} send={newCard}>
      <p>{words.cards.replaceNote}</p>
    </ActionDialog>
    <ActionDialog
      label={words.member.rename}
      confirm={words.save}
      {form}
      required={{ name: name.trim() }}
      send={rename}
    >
      <TextField
        label={words.member.name}
        problem={form.problemWith('name')}
        autocomplete="off"
        bind:value={name}
      />
    </ActionDialog>
    <a class="button" href={clubPath(id, 'hand-over', member.user_id)}>{words.handOver.title}</a>
    <ActionDialog label={words.member.delete} isDestructive send={deletePupil}>
      <p>{words.member.deleteNote(nameOf(member))}</p>
    </ActionDialog>
  {:else}
    <ActionDialog label={words.member[roleChange]} send={changeRole}>
      <p>{words.member[`${roleChange}Note`]}</p>
    </ActionDialog>
    <ActionDialog label={words.member.remove} isDestructive send={remove}>
      <p>{words.member.removeNote}</p>
    </ActionDialog>
  {/if}
</section>
