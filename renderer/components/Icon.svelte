<!-- @component A game icon, as large as the text around it. Interface icons come from Lucide. -->
<script lang="ts">
  import { pathOf, type Glyph } from './glyphs.ts';

  interface Props {
    name: Glyph;
    /** Leave it out when the text beside the icon says the same. */
    label?: string;
    /** Draws a sphere's icon in its colour. */
    tinted?: boolean;
  }

  let { name, label, tinted = false }: Props = $props();
</script>

<svg
  viewBox="0 0 512 512"
  role={label ? 'img' : undefined}
  aria-label={label}
  aria-hidden={!label}
  style:color={tinted ? `var(--${name})` : undefined}
>
  <path d={pathOf(name)} />
</svg>

<style>
  svg {
    flex: none;
    width: 1em;
    height: 1em;
    fill: currentColor;
    vertical-align: -0.14em;
  }
</style>
