<!-- The club's code and name, and the ways out of it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import { router } from '../app/router.svelte';
  import { clubCodePath } from '../app/routes';
  import ActionDialog from '../ui/ActionDialog.svelte';
  import { Form } from '../ui/form.svelte';
  import Page from '../ui/Page.svelte';
  import ShareCode from '../ui/ShareCode.svelte';
  import Switch from '../ui/Switch.svelte';
  import TextField from '../ui/TextField.svelte';
  import type { ClubView } from './club-view';
  import { words } from './common/words';
  import LeaveClub from './LeaveClub.svelte';
  import { newCards } from './new-cards.svelte';
  import { unlessGone } from './requests';

  let { club, members, reload }: ClubView = $props();

  const id = untrack(() => club.id);
  const params = { path: { id } };
  const fromHere = router.fromHere();
  const form = new Form(['name']);
  let name = $state(untrack(() => club.name));
  let deletesPupils = $state(false);

  const pupils = $derived(members.filter(({ role }) => role === 'pupil').length);
  const leaders = $derived(members.filter(({ role }) => role === 'leader').length);

  async function replaceCode(): Promise<void> {
    await bodyOf(api.POST('/api/v1/clubs/{id}/code', { params })).finally(reload);
  }

  async function rename(): Promise<void> {
    await bodyOf(api.PUT('/api/v1/clubs/{id}', { params, body: { name } })).finally(reload);
  }

  async function close(): Promise<void> {
    const body = { delete_pupils: deletesPupils };
    await bodyOf(api.POST('/api/v1/clubs/{id}/close', { params, body })).catch(unlessGone);
    newCards.wipe(id);
    fromHere.replace('/clubs');
  }
</script>

<Page title={words.settings.title} note={club.name}>
  {#if club.code}
    <section class="card stack">
      <h2>{words.settings.invite}</h2>
      <ShareCode
        code={club.code}
        link={location.origin + clubCodePath(club.code)}
        labels={words.settings.code}
      />
      <p class="soft">{words.settings.inviteNote}</p>
      <ActionDialog label={words.settings.replace} send={replaceCode}>
        <p>{words.settings.replaceNote}</p>
      </ActionDialog>
    </section>
  {/if}
  <div class="card stack">
    <ActionDialog
      label={words.settings.rename}
      confirm={words.save}
      {form}
      required={{ name: name.trim() }}
      send={rename}
    >
      <TextField
        label={words.mine.name}
        problem={form.problemWith('name')}
        autocomplete="off"
        bind:value={name}
      />
    </ActionDialog>
    {#if leaders > 1}<LeaveClub {id} />{/if}
    <ActionDialog label={words.settings.close} isDestructive send={close}>
      <p>{words.settings.closeNote}</p>
      {#if pupils > 0}
        <Switch
          label={words.settings.closePupils(pupils)}
          note={words.settings.closePupilsNote}
          bind:checked={deletesPupils}
        />
      {/if}
    </ActionDialog>
  </div>
</Page>
