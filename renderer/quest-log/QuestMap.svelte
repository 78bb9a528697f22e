<!-- @component Every quest, a road for each cycle, with what has been beaten in which mode. -->
<script lang="ts">
  import { OFFICIAL_QUESTS, QUEST_CYCLES } from '#shared/cards/quests.ts';
  import { isNamedKey } from '#shared/quest-log/entry.ts';
  import type { Filter, QuestTally, WinRate } from '#shared/quest-log/filter.ts';
  import { call } from '../app/api.ts';
  import { say, t } from '../app/i18n.ts';
  import { afterPaint } from '../components/after-paint.ts';
  import type { Glyph } from '../components/glyphs.ts';
  import Icon from '../components/Icon.svelte';
  import ModeMark from './ModeMark.svelte';
  import Waypoint from './Waypoint.svelte';

  interface Props {
    filter: Filter;
    revision: number;
    onpick: (quest: string) => void;
  }

  let { filter, revision, onpick }: Props = $props();

  const EMBLEMS: Record<string, Glyph> = {
    mirkwood: 'Spider',
    dwarrowdelf: 'Dwarf',
    'against-the-shadow': 'Gondor',
    'ring-maker': 'Istari',
    'angmar-awakened': 'Undead',
    'dream-chaser': 'River',
    haradrim: 'Wasteland',
    'ered-mithrin': 'Mountain',
    'vengeance-of-mordor': 'Stronghold',
    hobbit: 'Dragon',
    'lord-of-the-rings': 'fellowship',
    'dark-of-mirkwood': 'Forest',
  };

  /** As many as fill a large window come first, and the others after it is painted. */
  let shown = $state(4);
  let loaded = $state.raw<[QuestTally[], WinRate[]]>();

  $effect(() => {
    void revision;
    void Promise.all([
      call('questLog.map', filter),
      call('questLog.rates', { by: 'quest', filter }),
    ]).then(async (both) => {
      loaded = both;
      await afterPaint();
      shown = Infinity;
    });
  });

  const tallies = $derived(Map.groupBy(loaded?.[0] ?? [], ({ quest }) => quest));
  const others = $derived(
    (loaded?.[1] ?? [])
      .filter(({ key }) => isNamedKey(key))
      .map(({ key, name }) => ({ key, name, nightmare: false })),
  );
  const cycles = $derived([
    ...QUEST_CYCLES.map((cycle) => ({ ...cycle, title: say(cycle.name) })),
    ...(others.length > 0 ? [{ key: '', title: t('questLog.otherQuests'), quests: others }] : []),
  ]);

  function progressOf(quests: readonly { key: string }[]): { beaten: number; total: number } {
    const beaten = quests.filter(({ key }) => tallies.get(key)?.some(({ wins }) => wins > 0));
    return { beaten: beaten.length, total: quests.length };
  }
</script>

{#if loaded}
  {const progress = $derived(progressOf(OFFICIAL_QUESTS))}
  <div class="key">
    <p>
      <b>{t('questLog.map.total', progress)}</b>
      {#if progress.beaten === 0}<span class="muted">{t('questLog.map.start')}</span>{/if}
    </p>
    {#each ['easy', 'normal', 'nightmare'] as const as mode (mode)}
      <span class="muted"><ModeMark {mode} won />{t(`mode.${mode}`)}</span>
    {/each}
    <span class="muted"><ModeMark mode="normal" tried />{t('questLog.map.tried')}</span>
  </div>
  {#each cycles.slice(0, shown) as { key, title, quests } (key)}
    {const emblem = $derived(EMBLEMS[key] ?? 'victory')}
    <section class="panel" aria-label={title}>
      <header>
        <Icon name={emblem} />
        <h2>{title}</h2>
        <span class="muted">{t('questLog.map.beaten', progressOf(quests))}</span>
      </header>
      <ol>
        {#each quests as quest, at (quest.key)}
          <Waypoint
            name={say(quest.name)}
            number={at + 1}
            {emblem}
            hasNightmare={quest.nightmare}
            tallies={tallies.get(quest.key) ?? []}
            onclick={() => onpick(quest.key)}
          />
        {/each}
      </ol>
    </section>
  {/each}
{/if}

<style>
  .key,
  .key > span,
  header {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  .key {
    gap: var(--space-4);
    padding: var(--space-3) var(--space-4);
    font-size: var(--text-small);
  }
  .key p {
    flex: 1;
  }
  b {
    margin-right: var(--space-2);
    font: 700 var(--text-large) var(--serif);
    font-variant-numeric: lining-nums;
  }
  section {
    content-visibility: auto;
    contain-intrinsic-size: auto 10rem;
    margin-bottom: var(--space-3);
    padding: var(--space-3) var(--space-4);
  }
  header {
    gap: var(--space-2);
    margin-bottom: var(--space-2);
  }
  header > :global(svg) {
    color: var(--accent);
    font-size: 1.4rem;
  }
  h2 {
    flex: 1;
    font-size: var(--text-large);
  }
  ol {
    display: grid;
    grid-template-columns: repeat(9, 1fr);
    row-gap: var(--space-2);
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>
