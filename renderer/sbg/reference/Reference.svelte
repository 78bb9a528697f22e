<script lang="ts">
  import { keysOf } from '#shared/sbg/tables.ts';
  import { t } from '../../app/i18n.ts';
  import { search, SECTIONS, type Section } from './entries.ts';
  import WoundChart from './WoundChart.svelte';

  let query = $state('');
  let only = $state<Section>();

  const found = $derived(search(query).filter(({ section }) => !only || section === only));

  function show(section: Section | undefined): void {
    only = section;
    query = '';
  }
</script>

<div class="reference">
  <div class="sbg-stack index">
    <input
      type="search"
      aria-label={t('sbg.reference.search')}
      placeholder={t('sbg.reference.searchHint')}
      bind:value={query}
      oninput={() => (only = undefined)}
    />
    <div role="group" aria-label={t('sbg.reference.sections')}>
      {#each [undefined, ...keysOf(SECTIONS)] as section (section)}
        <button class="quiet" aria-pressed={section === only} onclick={() => show(section)}>
          {t(`sbg.reference.${section ?? 'all'}`)}
        </button>
      {/each}
    </div>
    <p class="sbg-hint">{t('sbg.reference.note')}</p>
  </div>
  <div class="sbg-stack text">
    {#each found as { section, entries } (section)}
      <section>
        <h2>{t(`sbg.reference.${section}`)}</h2>
        {#if section === 'chart'}
          <WoundChart />
          <p class="sbg-hint">{t('sbg.reference.chartHint')}</p>
        {:else}
          <div class="entries">
            {#each entries as { name, otherName, tag, lines } (name)}
              <article>
                <header>
                  <h3>{name}</h3>
                  {#if otherName !== name}<i class="sbg-hint">{otherName}</i>{/if}
                  {#if tag}<span class="sbg-tag sbg-push">{tag}</span>{/if}
                </header>
                {#each lines as line, at (at)}<p class={{ muted: at > 0 }}>{line}</p>{/each}
              </article>
            {/each}
          </div>
        {/if}
      </section>
    {:else}
      <p class="muted" role="status">{t('sbg.reference.noMatch', { query })}</p>
    {/each}
  </div>
</div>

<style>
  .reference {
    display: grid;
    grid-template-columns: 18rem minmax(0, 1fr);
    align-items: start;
    gap: var(--space-6);
  }
  .index {
    position: sticky;
    top: 0;
  }
  .index button {
    justify-content: start;
    width: 100%;
    text-align: left;
  }
  .text {
    gap: var(--space-5);
  }
  h2 {
    margin-bottom: var(--space-3);
    padding-bottom: var(--space-1);
    border-bottom: 1px solid var(--line-strong);
  }
  .entries {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(25rem, 1fr));
    gap: var(--space-3) var(--space-6);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: var(--space-2);
  }
</style>
