<!-- Blocking and reporting another player. A report has a preset reason, and no free text. -->
<script lang="ts">
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import { session } from '../api/session.svelte';
  import type { ReportReason } from '../api/types';
  import { Resource, Task } from '../app/async-state.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import Icon from '../ui/Icon.svelte';
  import RadioGroup from '../ui/RadioGroup.svelte';
  import { listBlocked, setBlocked } from './players';
  import { words } from './words';

  const REASONS: ReportReason[] = ['nickname', 'cheating', 'stalling', 'pestering', 'other'];

  interface Props {
    userId: string;
    /** The match that a report is about. */
    match?: string;
    /** A block ends a friendship, which the screen may be showing. */
    onblocked?: () => void;
  }

  let { userId, match, onblocked }: Props = $props();

  const request = new Task();
  // Not from the other player's profile, which a child cannot see.
  const blocks = new Resource(async () => (session.user ? listBlocked() : []));
  let switchedTo: boolean | undefined = $state();
  let report: 'closed' | 'open' | 'sent' = $state('closed');
  let reason: ReportReason = $state('other');

  const isBlocked = $derived.by(() => switchedTo ?? blocks.value?.some(({ id }) => id === userId));

  async function switchBlock(): Promise<void> {
    const wanted = !isBlocked;
    await session.ensure();
    await setBlocked(userId, wanted);
    switchedTo = wanted;
    if (wanted) onblocked?.();
  }

  async function sendReport(): Promise<void> {
    await session.ensure();
    await bodyOf(api.POST('/api/v1/reports', { body: { user_id: userId, reason, match } }));
    report = 'sent';
  }
</script>

<div class="button-row">
  <button class="button" data-once onclick={() => request.run(switchBlock)}>
    <Icon name="block" />{words.safety[isBlocked ? 'unblock' : 'block']}
  </button>
  <button
    class="button"
    data-once
    aria-expanded={report === 'open'}
    disabled={report === 'sent'}
    onclick={() => (report = report === 'open' ? 'closed' : 'open')}
  >
    <Icon name="flag" />{words.safety.report}
  </button>
</div>
{#if report === 'open'}
  <RadioGroup
    legend={words.safety.why}
    values={REASONS}
    label={(value) => words.safety.reasons[value]}
    columns={2}
    bind:value={reason}
  />
  <button class="button danger" onclick={() => request.run(sendReport)}>{words.safety.send}</button>
{/if}
{#if report === 'sent'}<p class="soft" role="alert">{words.safety.reported}</p>{/if}
{#if isBlocked}<p class="soft" role="alert">{words.safety.blocked}</p>{/if}
<ErrorNotice error={request.error} />
