<!-- A shower of leaves down the nearest positioned box, or else the screen. -->
<script lang="ts">
  const COLOURS = ['#ffc53d', '#ef6a3a', '#6cc551', '#4db3ad', '#ff9db0'];
  const LEAVES = 28;
</script>

<div class="leaves" aria-hidden="true">
  {#each { length: LEAVES }, leaf (leaf)}
    <i
      style:left="{(leaf * 43) % 97}%"
      style:background={COLOURS[leaf % COLOURS.length]}
      style:animation-delay="{(leaf * 137) % 1100}ms"
      style:animation-duration="{2000 + ((leaf * 311) % 1400)}ms"
    ></i>
  {/each}
</div>

<style>
  .leaves {
    position: absolute;
    z-index: 1;
    inset: 0;
    overflow: hidden;
    border-radius: inherit;
    pointer-events: none;
  }

  i {
    position: absolute;
    top: -20px;
    width: 13px;
    height: 13px;
    border-radius: 0 80%;
    animation: fall linear;
  }

  @keyframes fall {
    to {
      transform: translate(24px, 620px) rotate(620deg);
    }
  }
</style>
