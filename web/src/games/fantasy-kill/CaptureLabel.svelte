<!-- The name of a capture, over the card or wall that it takes. -->
<script lang="ts">
  import type { CaptureRule } from './model';
  import { words } from './words';

  let { rule }: { rule: CaptureRule } = $props();
</script>

<span data-capture={rule} aria-hidden="true">{words.captureLabels[rule]}</span>

<style>
  span {
    --placement: translate(-50%, -50%) rotate(-6deg);
    position: absolute;
    z-index: 3;
    top: 50%;
    left: 50%;
    padding: 0.1em 0.45em;
    border: 2px solid #43281a;
    border-radius: 1em;
    background: #ffd84a;
    color: #43281a;
    font-size: max(13px, 6 * var(--cqmin));
    font-weight: 700;
    line-height: 1.15;
    white-space: nowrap;
    transform: var(--placement);
    animation: pop-in 260ms;
  }

  [data-capture='basic'] {
    background: #fff;
  }
</style>
