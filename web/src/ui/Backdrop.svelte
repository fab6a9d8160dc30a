<!-- The forest behind every screen: sunlit by day, with stars by night. -->
<script lang="ts">
  const SPECKS = Array.from({ length: 26 }, (_, index) => ({
    x: `${(index * 37 + 5) % 100}%`,
    y: `${(index * index * 7 + index * 11 + 3) % 64}%`,
    radius: 1 + (index % 3) / 2,
  }));
</script>

<div aria-hidden="true">
  <svg class="sky">
    {#each SPECKS as { x, y, radius }, index (index)}
      <circle cx={x} cy={y} r={radius} />
    {/each}
  </svg>
  <svg class="trees">
    <defs>
      <path id="pine" d="M0-150l26 50h-13l27 46h-16l30 54H-54l30-54h-16l27-46h-13Z" />
      <path id="oak" d="M-6 0v-34a30 30 0 0 1-32-44a38 38 0 1 1 76 0A30 30 0 0 1 6-34V0Z" />
      <pattern id="forest" width="440" height="260" patternUnits="userSpaceOnUse">
        <g class="far">
          <use href="#pine" x="60" y="165" />
          <use href="#oak" x="150" y="190" />
          <use href="#pine" x="235" y="195" />
          <use href="#pine" x="315" y="155" />
          <use href="#oak" x="392" y="180" />
          <path d="M0 160q110-20 220 0t220 0v100H0Z" />
        </g>
        <g class="near">
          <use href="#oak" x="46" y="235" />
          <use href="#pine" x="125" y="250" />
          <use href="#oak" x="275" y="250" />
          <use href="#pine" x="365" y="230" />
          <path d="M0 215q110 22 220 0t220 0v45H0Z" />
        </g>
        <path class="ground" d="M0 240q110-22 220 0t220 0v20H0Z" />
      </pattern>
    </defs>
    <rect width="100%" height="100%" fill="url(#forest)" />
  </svg>
</div>

<style>
  div {
    position: fixed;
    z-index: -1;
    inset: 0;
    background: linear-gradient(var(--sky-top), var(--sky-bottom) 85%);
  }

  svg {
    position: absolute;
    width: 100%;
  }

  .sky {
    height: 100%;
    fill: var(--glow);
    opacity: 0.4;
  }

  .trees {
    bottom: 0;
    height: 260px;
  }

  .far {
    fill: var(--far-trees);
  }

  .near {
    fill: var(--near-trees);
  }

  .ground {
    fill: var(--ground);
  }
</style>
