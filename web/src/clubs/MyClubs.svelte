<!-- The player's clubs and tournaments, and the ways to more. -->
<script lang="ts">
  import { api, randomKey } from '../api/client';
  import { bodyOf } from '../api/error';
  import { session } from '../api/session.svelte';
  import { Resource } from '../app/async-state.svelte';
  import { router } from '../app/router.svelte';
  import { clubPath, tournamentPath } from '../app/routes';
  import school from '../art/school.svg';
  import { t } from '../i18n/index.svelte';
  import { lookUp } from '../i18n/look-up';
  import TournamentList from '../tournaments/TournamentList.svelte';
  import { words as tournaments } from '../tournaments/words';
  import ActionDialog from '../ui/ActionDialog.svelte';
  import { Form } from '../ui/form.svelte';
  import Icon from '../ui/Icon.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';
  import SignInLinks from '../ui/SignInLinks.svelte';
  import TextField from '../ui/TextField.svelte';
  import { words } from './common/words';

  const mine = new Resource(
    async () =>
      session.user ? bodyOf(api.GET('/api/v1/me/clubs')) : { items: [], may_create: false },
    () => session.userId,
  );
  const fromHere = router.fromHere();
  const form = new Form(['name']);
  let typed = $state('');

  const name = $derived(typed.trim());
  // One key for each name, so that pressing again after a lost answer makes no duplicate.
  const key = $derived(name && randomKey());
  const isAdult = $derived(session.user?.guest === false && !session.user.child_mode);

  // A pupil has one club, and can join no other.
  $effect(() => {
    const own = session.user?.pupil && mine.value?.items[0];
    if (own) router.replace(clubPath(own.id));
  });

  async function create(): Promise<void> {
    const headers = { 'Idempotency-Key': key };
    const { id } = await bodyOf(api.POST('/api/v1/clubs', { body: { name }, headers }));
    fromHere.go(clubPath(id));
  }
</script>

<Page title={t.clubs.title}>
  {#if !mine.value || session.user?.pupil}
    <LoadStatus error={mine.error} retry={() => mine.retry()} />
  {:else}
    {const clubs = $derived(mine.value.items)}
    <section class="card stack">
      {#if clubs.length > 0}
        <h2>{words.mine.title}</h2>
        <ul class="list-card">
          {#each clubs as club (club.id)}
            <li>
              <a class="row" href={clubPath(club.id)}>
                <img src={school} alt="" width="40" height="40" />
                <span class="what"><bdi class="one-line">{club.name}</bdi></span>
                <span class="state">{lookUp(words.roles, club.role)}</span>
                <Icon name="forward" size={16} />
              </a>
            </li>
          {/each}
        </ul>
      {:else}
        <div class="stack centred">
          <img src={school} alt="" width="112" height="112" />
          <p>{words.mine.intro}</p>
        </div>
      {/if}
      {#if mine.value.may_create}
        <ActionDialog
          label={words.mine.make}
          isPrimary={clubs.length === 0}
          {form}
          required={{ name }}
          send={create}
        >
          <TextField
            label={words.mine.name}
            hint={words.mine.nameHint}
            problem={form.problemWith('name')}
            autocomplete="off"
            bind:value={typed}
          />
        </ActionDialog>
      {/if}
      <a class="button" href="/join"><Icon name="key" />{words.mine.join}</a>
      {#if isAdult && !mine.value.may_create}
        <p class="soft">{t.errors.reasons.not_club_maker}</p>
      {:else if !isAdult && !session.user?.child_mode}
        <p class="soft">{words.mine.register}</p>
        <SignInLinks />
      {/if}
    </section>
    {#if session.user}<TournamentList />{/if}
    {#if isAdult}
      <a class="button" href={tournamentPath('new')}>
        <Icon name="trophy" />{tournaments.make.open}
      </a>
    {/if}
  {/if}
</Page>

<style>
  ul {
    padding: 0;
  }
</style>
