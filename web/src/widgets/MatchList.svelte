<script lang="ts">
  import type { MatchSummary } from '../api/types';
  import type { MorePages } from '../app/paged-resource.svelte';
  import { gameIcon, gameName } from '../games/registry';
  import { formatDateTime } from '../i18n/dates';
  import { timeLeftText } from '../i18n/duration';
  import { t } from '../i18n/index.svelte';
  import { words as localWords } from '../local/words';
  import { hostName, isSharedPhone, listedName } from '../match/seats';
  import Icon from '../ui/Icon.svelte';
  import ShowMore from '../ui/ShowMore.svelte';
  import { isChallengeToMe, matchRowPath, matchRowState } from './match-rows';

  interface Props {
    title: string;
    matches: MatchSummary[];
    /** How many rows show before "more" is pressed. */
    atFirst: number;
    /** What to say when there are none. */
    empty?: string;
    pages?: MorePages;
  }

  let { title, matches, atFirst, empty, pages }: Props = $props();

  const titleId = $props.id();
  let expanded = $state(false);

  function company(match: MatchSummary): string {
    const kept = match.seats.find(({ kept_for }) => kept_for)?.kept_for;
    if (isChallengeToMe(match)) return t.calls.challenge(hostName(match));
    if (match.status === 'waiting') return kept ? t.record.against(kept.nickname) : t.modes.friend;
    if (isSharedPhone(match)) return t.modes.phone;
    const others = [...match.seats.keys()]
      .filter((seat) => seat !== match.you)
      .map((seat) => listedName(match, seat));
    if (match.you === null) return t.record.between(others);
    return others.every(Boolean) ? t.record.against(t.common.list(others)) : t.modes.friend;
  }

  function when({ deadline, ended_at, created_at }: MatchSummary): string {
    if (!deadline) return formatDateTime(ended_at ?? created_at);
    return t.record.timeLeft(timeLeftText(t, (Date.parse(deadline) - Date.now()) / 1000));
  }
</script>

<section class="card list-card" aria-labelledby={titleId}>
  <h2 id={titleId}>{title}</h2>
  <ul>
    {#each expanded ? matches : matches.slice(0, atFirst) as match (match.id)}
      {const state = $derived(matchRowState(match))}
      <li>
        <a class="row" href={matchRowPath(match)}>
          <img src={gameIcon(match.game)} alt="" width="36" height="36" />
          <span class="what">
            <span class="one-line">{company(match)}</span>
            <span class="one-line soft">
              <span class="visually-hidden">{gameName(match.game)}</span>
              {#if match.offline}{localWords.mark} ·{/if}
              {when(match)}
            </span>
          </span>
          <span
            class={[
              'state',
              { good: ['win', 'yourTurn', 'challenged'].includes(state), bad: state === 'loss' },
            ]}
          >
            {t.record.states[state]}
          </span>
          <Icon name="forward" size={16} />
        </a>
      </li>
    {:else}
      <li class="soft">{empty ?? t.record.none}</li>
    {/each}
  </ul>
  {#if !expanded && matches.length > atFirst}
    <button class="button" onclick={() => (expanded = true)}>{t.common.more}</button>
  {:else if pages}
    <ShowMore {pages} />
  {/if}
</section>
