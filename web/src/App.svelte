<script lang="ts">
  import { onMount, untrack, type Component } from 'svelte';
  import { network } from './api/network.svelte';
  import { session } from './api/session.svelte';
  import { socket } from './api/socket.svelte';
  import { followAccess, refreshAccess } from './app/access.svelte';
  import { applyAppearance } from './app/appearance.svelte';
  import { obstacleTo } from './app/route-access';
  import { router } from './app/router.svelte';
  import { parseRoute, type Route } from './app/routes';
  import { runAudio } from './audio/output.svelte';
  import { findGame } from './games/registry';
  import CallBanner from './meeting/CallBanner.svelte';
  import { myMatches } from './meeting/my-matches.svelte';
  import { leaveForgottenQueue } from './meeting/queue-exit';
  import { followNotifications } from './notifications/background.svelte';
  import { inbox } from './notifications/inbox.svelte';
  import { runOfflinePlay } from './offline/background.svelte';
  import { followProgress, syncProgress } from './progress/sync.svelte';
  import AdminGate from './screens/AdminGate.svelte';
  import Home from './screens/Home.svelte';
  import NotFound from './screens/NotFound.svelte';
  import OnDemandScreen from './screens/OnDemandScreen.svelte';
  import Unavailable from './screens/Unavailable.svelte';
  import Backdrop from './ui/Backdrop.svelte';
  import { guardTaps } from './ui/tap-guard';

  type LoadScreen = () => Promise<{ default: Component<Record<string, never>> }>;

  const CLUB_SCREENS = ['clubs', 'club', 'club-code', 'tournament', 'card', 'hand-over'];
  /** The screens that take nothing from their address. */
  const PLAIN_SCREENS: Partial<Record<Route['screen'], LoadScreen>> = {
    forgot: () => import('./account/ForgotPassword.svelte'),
    reset: () => import('./account/ResetPassword.svelte'),
    'confirm-email': () => import('./account/ConfirmEmail.svelte'),
    parents: () => import('./parents/ParentsPage.svelte'),
    'reset-pin': () => import('./parents/ResetPin.svelte'),
    privacy: () => import('./parents/PrivacyNotice.svelte'),
    account: () => import('./account/MyAccount.svelte'),
    join: () => import('./screens/JoinByCode.svelte'),
    friends: () => import('./screens/Friends.svelte'),
    'add-friend': () => import('./friends/MyCode.svelte'),
    inbox: () => import('./notifications/InboxScreen.svelte'),
    notifications: () => import('./notifications/PushScreen.svelte'),
    lobby: () => import('./meeting/Lobby.svelte'),
    leaderboards: () => import('./meeting/Leaderboard.svelte'),
    record: () => import('./screens/MyRecord.svelte'),
    options: () => import('./screens/SettingsScreen.svelte'),
    about: () => import('./screens/About.svelte'),
  };

  const route = $derived(parseRoute(router.path));
  const obstacle = $derived.by(() => {
    const found = obstacleTo(route);
    // A game that does not exist is a wrong address, which its screen says.
    const isUnknownGame = 'game' in route && !findGame(route.game);
    return found === 'game_not_offered' && isUnknownGame ? null : found;
  });
  // A pupil's friends are their classmates.
  const isOfClubs = $derived(
    CLUB_SCREENS.includes(route.screen) || (route.screen === 'friends' && session.user?.pupil),
  );
  const loadPlainScreen = $derived(PLAIN_SCREENS[route.screen]);
  // The console keeps its frame from page to page; any other address makes its screen anew.
  const screenKey = $derived(route.screen === 'admin' ? route.screen : router.path);

  applyAppearance();
  runAudio();
  followAccess();
  runOfflinePlay();
  followProgress();
  followNotifications();

  onMount(guardTaps);
  onMount(() => {
    if (route.screen !== 'queue') leaveForgottenQueue();
  });

  $effect(() => {
    if (session.userId) return untrack(() => myMatches.follow());
  });

  function wake(): void {
    socket.wake();
    void myMatches.refresh();
    void inbox.refresh();
    void syncProgress();
    refreshAccess();
  }

  function checkConnection(): void {
    void network.probe();
    socket.wake();
  }
</script>

<svelte:window
  onclick={(event) => router.followLink(event)}
  onpopstate={() => router.sync()}
  ononline={checkConnection}
  onoffline={checkConnection}
  onstorage={() => session.adoptStored()}
/>
<svelte:document onvisibilitychange={() => document.hidden || wake()} />

<Backdrop />
<CallBanner />

{#key screenKey}
  {#if obstacle === 'banned'}
    <OnDemandScreen load={() => import('./account/Banned.svelte')} props={{}} />
  {:else if obstacle === 'session_ended'}
    <OnDemandScreen load={() => import('./account/SessionEnded.svelte')} props={{}} />
  {:else if obstacle}
    <Unavailable reason={obstacle} />
  {:else if route.screen === 'home'}
    <Home />
  {:else if route.screen === 'sign-in' || route.screen === 'register'}
    <OnDemandScreen
      load={() => import('./account/SignInOrRegister.svelte')}
      props={{ mode: route.screen }}
    />
  {:else if route.screen === 'admin'}
    <AdminGate page={route.page} id={route.id} />
  {:else if route.screen === 'new'}
    <OnDemandScreen
      load={() => import('./screens/NewMatch.svelte')}
      props={{ gameId: route.game }}
    />
  {:else if route.screen === 'help'}
    <OnDemandScreen
      load={() => import('./screens/RulesScreen.svelte')}
      props={{ gameId: route.game }}
    />
  {:else if route.screen === 'tutorial'}
    <OnDemandScreen
      load={() => import('./screens/LessonScreen.svelte')}
      props={{ gameId: route.game }}
    />
  {:else if route.screen === 'game-page'}
    <OnDemandScreen
      load={() => import('./screens/GamePage.svelte')}
      props={{ gameId: route.game, name: route.name }}
    />
  {:else if route.screen === 'invitation'}
    <OnDemandScreen
      load={() => import('./screens/Invitation.svelte')}
      props={{ code: route.code }}
    />
  {:else if route.screen === 'match'}
    {#key session.userId}
      <OnDemandScreen
        load={() => import('./screens/MatchScreen.svelte')}
        props={{ id: route.id }}
      />
    {/key}
  {:else if route.screen === 'replay'}
    {#key session.userId}
      <OnDemandScreen
        load={() => import('./replay/ReplayScreen.svelte')}
        props={{ id: route.id }}
      />
    {/key}
  {:else if route.screen === 'study-match'}
    <OnDemandScreen load={() => import('./study/MatchStudy.svelte')} props={{ id: route.id }} />
  {:else if route.screen === 'retry'}
    <OnDemandScreen load={() => import('./study/RetryScreen.svelte')} props={{ id: route.id }} />
  {:else if route.screen === 'study' && route.game === 'gomoku'}
    <OnDemandScreen load={() => import('./study/OpenRecord.svelte')} props={{}} />
  {:else if route.screen === 'board' && route.game === 'gomoku'}
    <OnDemandScreen load={() => import('./study/RecordStudy.svelte')} props={{}} />
  {:else if route.screen === 'puzzles' && findGame(route.game)}
    <OnDemandScreen
      load={() => import('./puzzles/PuzzleList.svelte')}
      props={{ gameId: route.game }}
    />
  {:else if route.screen === 'puzzle' && findGame(route.game)}
    <OnDemandScreen
      load={() => import('./puzzles/PuzzleScreen.svelte')}
      props={{ gameId: route.game, id: route.id }}
    />
  {:else if route.screen === 'queue' && findGame(route.game)}
    <OnDemandScreen load={() => import('./meeting/Queue.svelte')} props={{ gameId: route.game }} />
  {:else if isOfClubs}
    <OnDemandScreen load={() => import('./screens/ClubScreens.svelte')} props={{ route }} />
  {:else if route.screen === 'friend'}
    <OnDemandScreen load={() => import('./screens/FriendScreen.svelte')} props={{ id: route.id }} />
  {:else if route.screen === 'friend-code'}
    <OnDemandScreen
      load={() => import('./friends/CodeScreen.svelte')}
      props={{ code: route.code }}
    />
  {:else if route.screen === 'challenge'}
    <OnDemandScreen
      load={() => import('./challenges/ChallengeScreen.svelte')}
      props={{ id: route.id }}
    />
  {:else if route.screen === 'players'}
    <OnDemandScreen load={() => import('./meeting/Profile.svelte')} props={{ id: route.id }} />
  {:else if loadPlainScreen}
    <OnDemandScreen load={loadPlainScreen} props={{}} />
  {:else}
    <NotFound />
  {/if}
{/key}
