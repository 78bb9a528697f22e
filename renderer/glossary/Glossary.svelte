<!-- @component Every keyword in both languages, with its rule and the cards that carry it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { cardsWith, findKeywords } from '#shared/cards/glossary.ts';
  import type { Keyword } from '#shared/cards/keywords.ts';
  import { translate } from '#shared/messages/translate.ts';
  import { language, t } from '../app/i18n.ts';
  import { cardPool, loadCardPool } from '../cards/pool.svelte.ts';
  import CardName from '../collection/CardName.svelte';
  import { termFor } from '../components/card-words.ts';
  import Dialog from '../components/Dialog.svelte';
  import { closeGlossary } from './glossary.svelte.ts';

  let { keyword: first }: { keyword?: Keyword } = $props();

  let query = $state('');
  let picked = $state(untrack(() => first));
  const found = $derived(findKeywords(query, language()));
  const shown = $derived(picked && found.includes(picked) ? picked : found[0]);
  const cards = $derived(shown ? cardsWith(shown, cardPool().cards) : []);
  const otherName = (keyword: Keyword): string =>
    translate(language() === 'en' ? 'fr' : 'en', `keyword.${keyword}`);
  void loadCardPool();
</script>

<Dialog title={t('glossary.title')} onclose={closeGlossary} width="60rem">
  <div class="glossary">
    <input
      type="search"
      aria-label={t('glossary.search')}
      placeholder={t('glossary.search')}
      bind:value={query}
    />
    <nav aria-label={t('glossary.title')}>
      {#each found as keyword (keyword)}
        <button
          class="plain"
          aria-current={keyword === shown}
          onclick={() => (picked = keyword)}
          {@attach (button) =>
            void (keyword === shown && button.scrollIntoView({ block: 'nearest' }))}
        >
          <b>{t(`keyword.${keyword}`)}</b><span class="muted">{otherName(keyword)}</span>
        </button>
      {/each}
    </nav>
    <article>
      {#if shown}
        {const note = $derived(termFor(`glossary.differs.${shown}`))}
        <h3>{t(`keyword.${shown}`)} <span class="muted">{otherName(shown)}</span></h3>
        <p>{t(`explain.${shown}`)}</p>
        {#if note}<p class="note"><b>{t('glossary.differs')}</b> {note}</p>{/if}
        <h4 class="eyebrow">{t('glossary.cards', { n: cards.length })}</h4>
        <ul>
          {#each cards as card (card.id)}<li title={card.pack}><CardName {card} /></li>{/each}
        </ul>
      {:else}
        <p class="muted">{t('glossary.none', { query })}</p>
      {/if}
    </article>
  </div>
</Dialog>

<style>
  .glossary {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 16rem minmax(0, 1fr);
    gap: var(--space-2) var(--space-5);
    height: min(68vh, 44rem);
  }
  nav {
    grid-row: 2;
    overflow-y: auto;
  }
  nav button {
    display: flex;
    justify-content: space-between;
    width: 100%;
    padding: 0.15rem var(--space-2);
    border-radius: var(--radius);
    outline-offset: -2px;
  }
  nav button:hover {
    background: var(--hover);
  }
  nav button[aria-current='true'] {
    background: var(--accent-soft);
    color: var(--accent);
  }
  article {
    display: grid;
    grid-row: 1 / -1;
    grid-column: 2;
    align-content: start;
    gap: var(--space-3);
    overflow-y: auto;
  }
  h3 {
    font-size: 1.6rem;
  }
  h3 span {
    margin-left: var(--space-2);
    font-size: 1.1rem;
  }
  h4 {
    margin: 0;
  }
  .note {
    padding-left: var(--space-3);
    border-left: 2px solid var(--accent);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr));
    column-gap: var(--space-3);
    margin: 0;
    padding: 0;
    font-size: var(--text-small);
    list-style: none;
  }
</style>
