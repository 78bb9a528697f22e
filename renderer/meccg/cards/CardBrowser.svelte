<script lang="ts">
  import type { MeccgCard } from '#shared/meccg/card.ts';
  import { t } from '../../app/i18n.ts';
  import CardFace from './CardFace.svelte';
  import CardSearch from './CardSearch.svelte';
  import GetCards from './GetCards.svelte';

  let shown = $state.raw<MeccgCard>();
</script>

<div class="meccg-columns">
  <div class="column">
    <CardSearch placeholder={t('meccg.search.hint')} onactive={(card) => (shown = card)} />
  </div>
  <div class="column">
    {#if shown}<CardFace card={shown} />{/if}
    <footer><GetCards /></footer>
  </div>
</div>

<style>
  .meccg-columns {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(28rem, 40%);
    gap: var(--space-5);
  }
  .column {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    height: 100%;
  }
  footer {
    margin-top: auto;
  }
</style>
