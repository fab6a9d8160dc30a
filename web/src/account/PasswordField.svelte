<!-- The current password or a new one, marked so that a password manager knows which. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import TextField from '../ui/TextField.svelte';
  import { words } from './words';

  let {
    value = $bindable(),
    isNew = false,
    problem,
  }: { value: string; isNew?: boolean; problem?: string } = $props();
</script>

<TextField
  kind="secret"
  label={isNew ? words.details.newPassword : words.details.currentPassword}
  hint={isNew ? t.account.passwordHint : undefined}
  autocomplete={isNew ? 'new-password' : 'current-password'}
  {problem}
  bind:value
/>
