<!-- The app, or an error screen once it has crashed. -->
<script lang="ts">
  import App from './App.svelte';
  import { keepUpToDate } from './app/install.svelte';
  import { router } from './app/router.svelte';
  import { parseRoute } from './app/routes';
  import CrashScreen from './screens/CrashScreen.svelte';

  let hasCrashed = $state(false);

  // A reload interrupts nothing at home. After a crash, a new release may be the cure.
  keepUpToDate(() => hasCrashed || parseRoute(router.path).screen === 'home');

  function onRenderError(error: unknown): void {
    console.error('The app crashed.', error);
    hasCrashed = true;
  }

  /** Extensions and in-app browsers run scripts of their own, whose errors do the app no harm. */
  function onUncaughtError(event: Event): void {
    const { error, filename } = event as ErrorEvent;
    if (error instanceof Error && filename.startsWith(`${location.origin}/assets/`)) {
      hasCrashed = true;
    }
  }
</script>

<svelte:window onerror={onUncaughtError} />

{#if hasCrashed}
  <CrashScreen />
{:else}
  <svelte:boundary onerror={onRenderError}><App /></svelte:boundary>
{/if}
