<!-- Every screen of clubs, pupils and tournaments. They load together, as a lesson needs most. -->
<script lang="ts">
  import { session } from '../api/session.svelte';
  import type { Route } from '../app/routes';
  import ClubScreen from '../clubs/ClubScreen.svelte';
  import JoinClub from '../clubs/JoinClub.svelte';
  import MyClubs from '../clubs/MyClubs.svelte';
  import CardSignIn from '../pupils/CardSignIn.svelte';
  import HandOver from '../pupils/HandOver.svelte';
  import NewTournament from '../tournaments/NewTournament.svelte';
  import TournamentScreen from '../tournaments/TournamentScreen.svelte';

  let { route }: { route: Route } = $props();
</script>

{#if route.screen === 'card'}
  <CardSignIn />
{:else if route.screen === 'hand-over'}
  <HandOver />
{:else if route.screen === 'club-code'}
  <JoinClub code={route.code} />
{:else if route.screen === 'club'}
  {#key session.userId}<ClubScreen id={route.id} page={route.page} memberId={route.member} />{/key}
{:else if route.screen === 'tournament' && route.id === 'new'}
  <NewTournament />
{:else if route.screen === 'tournament'}
  <TournamentScreen id={route.id} page={route.page} />
{:else}
  <MyClubs />
{/if}
