<!-- The player's animal, which is saved as soon as it is chosen. -->
<script lang="ts">
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import { session } from '../api/session.svelte';
  import type { User } from '../api/types';
  import { Task } from '../app/async-state.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import { avatarOf, AVATARS, type AvatarName } from '../ui/avatars';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import RadioGroup from '../ui/RadioGroup.svelte';
  import { words } from './words';

  let { user }: { user: User } = $props();

  const saving = new Task();
  let unsaved: AvatarName | null = $state(null);

  function choose(avatar: AvatarName): void {
    unsaved = avatar;
    void saving.run(() => saveLatest().finally(() => (unsaved = null)));
  }

  /** One request at a time, so that the last of several quick taps is the one that stays. */
  async function saveLatest(): Promise<void> {
    let sent: AvatarName | null = null;
    while (unsaved && unsaved !== sent) {
      sent = unsaved;
      session.updateUser(await bodyOf(api.PUT('/api/v1/me/avatar', { body: { avatar: sent } })));
    }
  }
</script>

<div class="card stack">
  <RadioGroup
    legend={words.avatar.legend}
    values={AVATARS}
    label={(avatar) => words.avatar.names[avatar]}
    columns={4}
    bind:value={() => unsaved ?? avatarOf(user.id, user.avatar), choose}
  >
    {#snippet picture(avatar)}<Avatar player={{ avatar }} size={40} />{/snippet}
  </RadioGroup>
  <ErrorNotice error={saving.error} />
</div>
