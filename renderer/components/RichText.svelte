<!-- @component One paragraph's worth of card text, with its icons. -->
<script lang="ts">
  import type { TextToken } from '#shared/cards/text.ts';
  import { termFor } from './card-words.ts';
  import { isGlyph } from './glyphs.ts';
  import Icon from './Icon.svelte';

  let { tokens }: { tokens: TextToken[] } = $props();
</script>

{#each tokens as token, at (at)}
  {#if token.kind === 'text'}
    <span class={{ bold: token.bold, italic: token.italic }}>{token.text}</span>
  {:else if isGlyph(token.name)}
    <Icon
      name={token.name}
      label={termFor(`stat.${token.name}`) ?? termFor(`sphere.${token.name}`) ?? token.name}
    />
  {:else}
    [{token.name}]
  {/if}
{/each}

<style>
  .bold {
    font-weight: 700;
  }
  .italic {
    font-style: italic;
  }
</style>
