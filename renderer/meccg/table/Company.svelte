<!-- @component Whether a company is covert, and the site cards that follow from it. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { TableState } from '#shared/meccg/table-state.ts';
  import { canJoinCompany, feud, overtCause } from '#shared/meccg/table/company.ts';
  import { t } from '../../app/i18n.ts';
  import Icon from '../../components/Icon.svelte';
  import CardName from '../cards/CardName.svelte';
  import CardPicker from '../cards/CardPicker.svelte';
  import { database } from '../cards/database.svelte.ts';
  import { kindOf, nameOf } from '../cards/words.ts';
  import SiteVersion from './SiteVersion.svelte';

  let { table = $bindable() }: { table: TableState } = $props();

  const members = $derived(table.company.flatMap((id) => database().byId(id) ?? []));
  const cause = $derived(overtCause(members));
  const status = $derived(cause ? 'overt' : 'covert');
  const foes = $derived(feud(members));
  const why = $derived.by(() => {
    if (!cause) return t('meccg.company.covert.why');
    const name = nameOf(cause.card);
    return cause.beside
      ? t('meccg.company.overt.halfOrc', { name, other: nameOf(cause.beside) })
      : t('meccg.company.overt.why', { name });
  });
</script>

<div class="meccg-columns">
  <section class="panel meccg-stack" aria-label={t('meccg.company.title')}>
    <h2>{t('meccg.company.title')}</h2>
    <CardPicker
      label={t('meccg.company.add')}
      admits={canJoinCompany}
      onpick={({ id }) => table.company.push(id)}
    />
    {#if members.length === 0}
      <p class="muted">{t('meccg.company.none')}</p>
    {:else}
      <div class={['status', status]} role="status">
        <Icon name={cause ? 'threat' : 'objectiveAlly'} />
        <div>
          <p class="meccg-figure">{t(`meccg.company.${status}`)}</p>
          <p class="why">{why}</p>
        </div>
      </div>
      {#if foes}
        <p class="meccg-alert">
          {t('meccg.company.feud', { name: nameOf(foes[0]), other: nameOf(foes[1]) })}
        </p>
      {/if}
      <ul class="meccg-list">
        {#each members as card, at (at)}
          <li class="meccg-row">
            <CardName {card} />
            <span class="meccg-note">{kindOf(card)}</span>
            <button
              class="quiet small icon"
              aria-label={t('meccg.table.remove', { name: nameOf(card) })}
              onclick={() => table.company.splice(table.company.indexOf(card.id), 1)}
            >
              <X />
            </button>
          </li>
        {/each}
      </ul>
      <p class="meccg-note">{t(`meccg.company.${status}.fights`)}</p>
    {/if}
  </section>
  <SiteVersion bind:table overt={cause !== undefined} />
</div>

<style>
  .status {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    color: var(--spirit);
  }
  .status > :global(svg) {
    font-size: 3rem;
  }
  .overt {
    color: var(--tactics);
  }
  .why {
    color: var(--text);
  }
  li {
    padding-block: var(--space-1);
    border-top: 1px solid var(--line);
  }
  li span {
    flex: 1;
  }
</style>
