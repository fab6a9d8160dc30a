<script lang="ts">
  import { untrack } from 'svelte';
  import { childMode } from '../api/child-mode.svelte';
  import { randomKey } from '../api/client';
  import { refusalOf } from '../api/error';
  import { session } from '../api/session.svelte';
  import type { GameInfo } from '../api/types';
  import { Task } from '../app/async-state.svelte';
  import { router } from '../app/router.svelte';
  import { matchPath } from '../app/routes';
  import { words as challenges } from '../challenges/words';
  import { t } from '../i18n/index.svelte';
  import { nextLevel } from '../ladder/rungs';
  import { clockCode, isByTheDay, parseClockCode, type TimeControl } from '../match/clocks';
  import type { Game, Options } from '../match/game';
  import { MODE_PICTURES, modesOf, seatsFor, type Mode } from '../match/modes';
  import { ShownStake } from '../match/shown-stake.svelte';
  import { matchTransport } from '../transport';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import Icon from '../ui/Icon.svelte';
  import RadioGroup from '../ui/RadioGroup.svelte';
  import Switch from '../ui/Switch.svelte';
  import ClockPicker from '../widgets/ClockPicker.svelte';
  import OptionFields from '../widgets/OptionFields.svelte';
  import LevelPicker from './LevelPicker.svelte';

  type SideChoice = number | 'random';

  interface Props {
    game: Game;
    info: GameInfo;
    /** Makes the match a challenge to this friend. */
    friendId?: string;
    /** Whether that friend is registered, as a rated match needs. */
    isFriendRegistered?: boolean;
  }

  const CLOCK_WITH_FRIEND = 30;
  /** A challenge may be accepted when its sender is not there. */
  const CHALLENGE_CLOCK: TimeControl = { clock: { kind: 'days', days: 3 } };

  let { game, info, friendId, isFriendRegistered }: Props = $props();

  /** The one of `values` that the address asks for, as it does after a game with the same terms. */
  function asked<Value>(name: string, values: readonly Value[]): Value | undefined {
    return values.find((value) => String(value) === router.parameter(name));
  }

  let chosenMode = $state(router.parameter('with'));
  let chosenFriends: number | undefined = $state();
  let chosenLevel: string | undefined = $state();
  let chosenSide: SideChoice | undefined = $state();
  let chosenTime = $state.raw(parseClockCode(router.parameter('clock')));
  let chosenRated: boolean | undefined = $state(asked('rated', [true, false]));
  let chosenPublic: boolean | undefined = $state(asked('public', [true, false]));
  const chosenOptions: Options = $state({});
  const fromHere = router.fromHere();
  const creation = new Task();
  const shown = new ShownStake();

  const modes: Mode[] = $derived(friendId ? ['friend'] : modesOf(info));
  const mode: Mode = $derived(modes.find((name) => name === chosenMode) ?? modes[0] ?? 'friend');
  const mayBePublic = $derived(mode !== 'phone' && !childMode.isOn && !friendId);
  const otherSeats = $derived(info.seats - 1);
  const friendCounts = $derived(Array.from({ length: otherSeats }, (_, index) => index + 1));
  const friends = $derived(friendId ? 1 : (chosenFriends ?? otherSeats));
  const hasBots = $derived(mode === 'bot' || (mode === 'friend' && friends < otherSeats));
  // A list that the device stored under an earlier release has no ladder.
  const ladder = $derived((info.ladder ?? []).map(({ level }) => level));
  const levels = $derived([...ladder, ...info.bot_levels]);
  const suggested = $derived(levels.find((name) => name === nextLevel(info.id)) ?? levels[0] ?? '');
  const level = $derived(chosenLevel ?? asked('level', levels) ?? suggested);
  const choosesSide = $derived(game.starter === 'first-seat' && mode !== 'phone');
  const sides: SideChoice[] = $derived([...Array(info.seats).keys(), 'random']);
  const side = $derived(choosesSide ? (chosenSide ?? asked('side', sides) ?? 0) : 0);
  const ownSeat = $derived(side === 'random' ? Math.floor(Math.random() * (otherSeats + 1)) : side);
  const time: TimeControl = $derived.by(() => {
    if (chosenTime && (mode === 'friend' || !isByTheDay(chosenTime))) return chosenTime;
    return friendId ? CHALLENGE_CLOCK : { turn_seconds: mode === 'friend' ? CLOCK_WITH_FRIEND : 0 };
  });
  const mayBeRated = $derived(
    Boolean(isFriendRegistered) &&
      !hasBots &&
      time.turn_seconds !== 0 &&
      session.user?.guest === false,
  );
  const options = $derived(
    Object.fromEntries(
      info.options.map(({ name, values, default: usual }) => [
        name,
        chosenOptions[name] ?? asked(name, values) ?? usual,
      ]),
    ),
  );

  // Only the plain levels bring rare cards, and only `easy` plays without its game's weights.
  const suggestsPlain = $derived(
    Boolean(game.hasStakes?.(options)) || refusalOf(creation.error).code === 'no_weights',
  );

  const form = $derived({
    game: info.id,
    seats: seatsFor({ mode, friends, friendId, level }, info.seats, ownSeat),
    options,
    ...time,
    public: mayBePublic && Boolean(chosenPublic),
    ...(mayBeRated && { rated: Boolean(chosenRated) }),
  });
  // One key for each set of choices, so that pressing again after a lost answer makes no duplicate.
  // It follows their text, as `info` is loaded anew when the network returns.
  const formText = $derived(JSON.stringify(form));
  const key = $derived(formText && randomKey());

  // The address keeps the choices, for a player who follows a link from the form and comes back.
  $effect(() => {
    const choices = {
      ...chosenOptions,
      with: chosenMode,
      level: chosenLevel,
      side: chosenSide,
      clock: chosenTime && clockCode(chosenTime),
      rated: chosenRated,
      public: chosenPublic,
    };
    untrack(() => router.setParameters(choices));
  });

  async function create(): Promise<void> {
    const match = await shown.send((stake) => matchTransport.create({ ...form, stake }, key));
    fromHere.replace(matchPath(match.id));
  }
</script>

<div class="card stack">
  {#if !friendId}<RadioGroup
      legend={t.newMatch.opponent}
      values={modes}
      label={(value) => t.newMatch.opponents[value]}
      bind:value={() => mode, (value) => (chosenMode = value)}
    >
      {#snippet picture(value)}
        <img src={MODE_PICTURES[value]} alt="" width="42" height="42" />
      {/snippet}
    </RadioGroup>{/if}
  {#if mode === 'friend' && otherSeats > 1 && !friendId}
    <RadioGroup
      legend={t.newMatch.friends}
      values={friendCounts}
      label={(value) => t.newMatch.company(value, otherSeats - value)}
      bind:value={() => friends, (value) => (chosenFriends = value)}
    />
  {/if}
  {#if hasBots}
    <LevelPicker
      game={info.id}
      {ladder}
      plainLevels={info.bot_levels}
      {suggestsPlain}
      bind:level={() => level, (value) => (chosenLevel = value)}
    />
  {/if}
  {#if choosesSide}
    <RadioGroup
      legend={game.labels?.(options).side ?? t.newMatch.side(game.side(0).name)}
      values={sides}
      label={(value) =>
        value === 'random' ? t.newMatch.random : game.side(value, null, options).name}
      bind:value={() => side, (value) => (chosenSide = value)}
    >
      {#snippet picture(value)}
        <span class="pieces">
          {#each value === 'random' ? Array(info.seats).keys() : [value] as seat (seat)}
            {const { piece } = $derived(game.side(seat, null, options))}
            {#if piece}<img class="outlined" src={piece} alt="" width="22" height="22" />{/if}
          {/each}
        </span>
      {/snippet}
    </RadioGroup>
  {/if}
  <OptionFields {game} {info} {options} choose={(chosen) => Object.assign(chosenOptions, chosen)} />
  {#if game.Stakes}<game.Stakes {options} {shown} />{/if}
  <ClockPicker
    offersDays={mode === 'friend'}
    bind:time={() => time, (value) => (chosenTime = value)}
  />
  {#if mayBeRated}
    <Switch
      label={t.newMatch.rated}
      note={challenges.ratedNote}
      bind:checked={() => Boolean(chosenRated), (value) => (chosenRated = value)}
    />
  {/if}
  {#if mayBePublic}
    <Switch
      label={t.newMatch.public}
      note={t.newMatch.publicNote(mode === 'friend')}
      bind:checked={() => Boolean(chosenPublic), (value) => (chosenPublic = value)}
    />
  {/if}
  <ErrorNotice error={creation.error} />
  <button
    class="button primary big sticky"
    disabled={creation.busy || !shown.isReady(game, options)}
    onclick={() => creation.run(create)}
  >
    <Icon name={mode === 'friend' && !friendId ? 'share' : 'play'} />
    {friendId ? challenges.send : mode === 'friend' ? t.newMatch.invite : t.newMatch.start}
  </button>
</div>

<style>
  .card {
    gap: 10px;
  }

  .pieces {
    display: flex;
  }

  .pieces img + img {
    margin-inline-start: -10px;
  }
</style>
