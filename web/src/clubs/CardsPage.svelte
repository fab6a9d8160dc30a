<!-- The new cards, ready to print. Without any, the choice of whose to replace. -->
<script lang="ts">
  import { router } from '../app/router.svelte';
  import { clubPath } from '../app/routes';
  import ActionDialog from '../ui/ActionDialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import Page from '../ui/Page.svelte';
  import type { ClubView } from './club-view';
  import PeoplePicker from './common/PeoplePicker.svelte';
  import Printout from './common/Printout.svelte';
  import { words } from './common/words';
  import { newCards } from './new-cards.svelte';
  import PupilCard from './PupilCard.svelte';
  import { replaceCards } from './requests';

  let { club, members }: ClubView = $props();

  let chosen: string[] = $state([]);

  const pupils = $derived(members.filter(({ role }) => role === 'pupil'));
  // A pupil may have been renamed, deleted or handed over since the card was made.
  const cards = $derived(
    newCards.of(club.id).flatMap((card) => {
      const pupil = pupils.find(({ user_id }) => user_id === card.user_id);
      return pupil ? [{ pupil, code: card.sign_in_code }] : [];
    }),
  );

  async function finish(): Promise<void> {
    newCards.wipe(club.id);
    router.back(clubPath(club.id));
  }

  async function replace(): Promise<void> {
    await replaceCards(club.id, chosen);
    chosen = [];
  }
</script>

<svelte:window onafterprint={() => newCards.notePrinted(club.id)} />

<Page title={words.cards.title} note={club.name} isWide={cards.length > 0}>
  {#if cards.length > 0}
    <div class="card stack">
      <p>{words.cards.once}</p>
      <div class="button-row">
        <button class="button primary big" onclick={() => print()}>
          <Icon name="print" />{words.print}
        </button>
        <ActionDialog
          label={words.cards.done}
          title={words.cards.doneTitle}
          confirm={words.cards.wipe}
          send={finish}
        >
          <p>{words.cards.doneNote}</p>
        </ActionDialog>
      </div>
    </div>
    <Printout>
      <ul aria-label={words.cards.title}>
        {#each cards as { pupil, code } (pupil.user_id)}<PupilCard
            {pupil}
            {code}
            club={club.name}
          />{/each}
      </ul>
    </Printout>
  {:else}
    <div class="card stack">
      <p>{words.cards.choose}</p>
      <PeoplePicker people={pupils} offersAll bind:chosen />
      {#if chosen.length > 0}
        <ActionDialog label={words.cards.replace(chosen.length)} isPrimary send={replace}>
          <p>{words.cards.replaceNote}</p>
        </ActionDialog>
      {/if}
    </div>
  {/if}
</Page>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr));
    gap: 12px;
  }

  /* Not every browser breaks a grid between its rows. */
  @media print {
    ul {
      display: block;
    }
  }
</style>
