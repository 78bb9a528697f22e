<!-- @component The quest log's filters. -->
<script lang="ts">
  import ListFilter from '@lucide/svelte/icons/list-filter';
  import X from '@lucide/svelte/icons/x';
  import { QUEST_CYCLES } from '#shared/cards/quests.ts';
  import { MODES } from '#shared/game/round.ts';
  import { isNamedKey, OUTCOMES, PLAYER_COUNTS } from '#shared/quest-log/entry.ts';
  import { SOURCES, type Filter, type Subject, type WinRate } from '#shared/quest-log/filter.ts';
  import { call } from '../app/api.ts';
  import { language, say, t } from '../app/i18n.ts';
  import { afterPaint } from '../components/after-paint.ts';
  import { versionedName } from './words.ts';

  interface Props {
    filter: Filter;
    /** Those that mean nothing to what is shown. */
    unused: readonly (keyof Filter)[];
    /** Changes when the log does. */
    revision: number;
  }

  let { filter = $bindable(), unused, revision }: Props = $props();

  type Option = [value: string | number, text: string];
  type Listed = Exclude<keyof Filter, 'from' | 'to'>;
  const FURTHER = ['deck', 'version', 'hero', 'player'] as const;

  let wantsMore = $state<boolean>();
  let played = $state.raw<Partial<Record<Subject, WinRate[]>>>({});

  const needsMore = $derived([...FURTHER, 'from', 'to'].some((name) => filter[name as Listed]));
  const showsMore = $derived(needsMore || !!wantsMore);
  const collator = $derived(new Intl.Collator(language(), { numeric: true }));

  // The long list of quests waits until the games are on the screen.
  let isPainted = $state(false);
  void afterPaint()
    .then(afterPaint)
    .then(() => (isPainted = true));

  $effect(() => {
    void revision;
    if (!isPainted) return;
    for (const by of showsMore ? ['quest' as const, ...FURTHER] : ['quest' as const])
      void call('questLog.rates', { by, filter: {} }).then(
        (rates) => (played = { ...played, [by]: rates }),
      );
  });

  function optionsOf(rates: readonly WinRate[] = []): Option[] {
    return rates
      .map((rate): Option => [
        rate.key,
        versionedName(rate) + (rate.sphere ? ` (${t(`sphere.${rate.sphere}`)})` : ''),
      ])
      .sort(([, a], [, b]) => collator.compare(a, b));
  }

  function set(name: keyof Filter, value: string | number | null): void {
    wantsMore = showsMore;
    filter = { ...filter, [name]: value || undefined };
  }
</script>

{#snippet list(options: Option[])}
  {#each options as [value, text] (value)}<option {value}>{text}</option>{/each}
{/snippet}

{#snippet select(name: Listed, options: Option[], groups: [string, Option[]][] = [])}
  {#if !unused.includes(name)}
    <select
      class={{ set: filter[name] }}
      aria-label={t(`questLog.${name}`)}
      bind:value={() => filter[name] ?? '', (value) => set(name, value)}
    >
      <option value="">{t(`questLog.any.${name}`)}</option>
      {@render list(options)}
      {#each groups.filter(([, each]) => each.length > 0) as [label, each] (label)}
        <optgroup {label}>{@render list(each)}</optgroup>
      {/each}
    </select>
  {/if}
{/snippet}

<search aria-label={t('questLog.filters')}>
  <div>
    {@render select(
      'quest',
      [],
      [
        ...(isPainted ? QUEST_CYCLES : []).map(({ name, quests }): [string, Option[]] => [
          say(name),
          quests.map(({ key, name }) => [key, say(name)]),
        ]),
        [t('questLog.otherQuests'), optionsOf(played.quest?.filter(({ key }) => isNamedKey(key)))],
      ],
    )}
    {@render select(
      'players',
      PLAYER_COUNTS.map((n) => [n, t('questLog.playerCount', { n })]),
    )}
    {@render select(
      'mode',
      MODES.map((mode) => [mode, t(`mode.${mode}`)]),
    )}
    {@render select(
      'outcome',
      OUTCOMES.map((outcome) => [outcome, t(`end.${outcome}`)]),
    )}
    {@render select(
      'source',
      SOURCES.map((source) => [source, t(`questLog.source.${source}`)]),
    )}
    <button
      class="quiet"
      aria-expanded={showsMore}
      disabled={needsMore}
      onclick={() => (wantsMore = !showsMore)}
    >
      <ListFilter />{t('questLog.moreFilters')}
    </button>
    {#if Object.values(filter).some(Boolean)}
      <button
        class="quiet icon"
        title={t('questLog.clearFilters')}
        aria-label={t('questLog.clearFilters')}
        onclick={() => (filter = {})}
      >
        <X />
      </button>
    {/if}
  </div>
  {#if showsMore}
    <div>
      {#each FURTHER as name (name)}{@render select(name, optionsOf(played[name]))}{/each}
      {#each ['from', 'to'] as const as name (name)}
        <span class="muted day">
          {t(`questLog.${name}`)}
          {#await import('../components/DateField.svelte') then { default: DateField }}
            <DateField
              label={t(`questLog.${name}`)}
              bind:value={() => filter[name] ?? '', (value) => set(name, value)}
            />
          {/await}
        </span>
      {/each}
    </div>
  {/if}
</search>

<style>
  search {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  div,
  .day {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    white-space: nowrap;
  }
  select {
    flex: 0 1 13rem;
    min-width: 0;
    color: var(--text);
    text-overflow: ellipsis;
  }
  .set {
    border-color: var(--accent);
    color: var(--accent);
    font-weight: 600;
  }
</style>
