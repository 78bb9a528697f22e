<!-- @component A card, drawn from its facts. -->
<script lang="ts">
  import { paragraphsOf } from '#shared/meccg/card-text.ts';
  import type { MeccgCard } from '#shared/meccg/card.ts';
  import { language, t } from '../../app/i18n.ts';
  import Icon from '../../components/Icon.svelte';
  import { database } from './database.svelte.ts';
  import { emblemOf, frameOf, kindOf, nameOf, sideOf, spelt, termsOf } from './words.ts';

  let { card }: { card: MeccgCard } = $props();

  const STATS = [
    'marshallingPoints',
    'stagePoints',
    'mind',
    'generalInfluence',
    'directInfluence',
    'strikes',
    'prowess',
    'body',
    'corruption',
  ] as const;

  const kind = $derived(
    [sideOf(card), kindOf(card), card.type === 'Character' && termsOf(card.skills ?? '')]
      .filter(Boolean)
      .join(' · '),
  );
  const stats = $derived(STATS.filter((stat) => card[stat] && card[stat] !== '-'));
  const region = $derived(card.region && database().named(card.region)[0]);
  const places = $derived(
    (
      [
        ['homeSite', card.homeSite?.[language()]],
        ['region', region && nameOf(region)],
        ['sitePath', card.sitePath],
        ['playable', card.type === 'Hazard' && card.playable],
      ] as const
    ).flatMap(([label, value]) => (value ? [{ label, value: spelt(value) }] : [])),
  );
</script>

<article data-frame={frameOf(card)} aria-label={nameOf(card)}>
  <header>
    <Icon name={emblemOf(card)} />
    <div>
      <b>{nameOf(card)}</b>
      <p>{kind}</p>
    </div>
    <p class="set">{t('meccg.set', { set: card.set })}</p>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="paper" tabindex="0">
    {#if stats.length > 0}
      <p class="stats">
        {#each stats as stat (stat)}<span>
            {t(`meccg.stat.${stat}`)} <b>{card[stat]}</b>
          </span>{/each}
      </p>
    {/if}
    {#each paragraphsOf(card.text[language()]) as runs, at (at)}
      <p>
        {#each runs as { text, bold, italic }, run (run)}<span class={{ bold, italic }}>
            {spelt(text)}
          </span>{/each}
      </p>
    {/each}
    {#each places as { label, value } (label)}
      <p><b>{t('card.heading', { name: t(`meccg.stat.${label}`) })}</b> {value}</p>
    {/each}
  </div>
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    min-height: 0;
    padding: 0 0.35em 0.35em;
    border-radius: var(--radius-large);
    background: var(--frame);
    color: #fffaf0;
  }
  header {
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding: 0.35em 0.4em;
    line-height: 1.15;
  }
  header :global(svg) {
    color: var(--gilt);
    font-size: 1.9em;
  }
  header div {
    flex: 1;
  }
  header b {
    font: 700 1.2em/1.1 var(--serif);
  }
  header p {
    font-size: 0.85em;
  }
  .set {
    max-width: 7em;
    text-align: right;
  }
  .paper {
    display: grid;
    flex: 1;
    align-content: start;
    gap: 0.35em;
    min-height: 3em;
    padding: 0.5em 0.7em;
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--paper);
    color: var(--ink);
    line-height: 1.3;
  }
  .stats {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em;
    font-size: 0.9em;
  }
  .stats span {
    padding: 0 0.5em;
    border-radius: 1em;
    background: var(--paper-shade);
  }
  .bold {
    font-weight: 700;
  }
  .italic {
    font-style: italic;
  }
</style>
