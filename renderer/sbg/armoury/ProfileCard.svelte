<!-- @component A profile, laid out as an army book prints it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { MessageKey } from '#shared/messages/message.ts';
  import { HERO_STATS, STATS, type ModelProfile, type Stat } from '#shared/sbg/profile.ts';
  import { keysOf } from '#shared/sbg/tables.ts';
  import { t } from '../../app/i18n.ts';
  import Icon from '../../components/Icon.svelte';

  let { profile, children }: { profile: ModelProfile; children: Snippet } = $props();

  const SUFFIXES: Partial<Record<Stat, string>> = { move: '″', shoot: '+' };
  const stats = $derived(keysOf(STATS).filter((one) => profile.hero || !HERO_STATS.includes(one)));
  const lines = $derived.by((): [MessageKey, string[]][] => {
    const { wargear, missile, mount, actions, rules, powers } = profile;
    const gear = [
      wargear,
      missile && t(`sbg.missile.${missile}`),
      mount && t(`sbg.mount.${mount}`),
    ];
    const spells = powers.map((known) =>
      t('sbg.profile.power', { ...known, power: t(`sbg.power.${known.power}`) }),
    );
    return [
      ['sbg.profile.wargear', gear.flatMap((piece) => piece || [])],
      ['sbg.profile.actions', actions.map((action) => t(`sbg.action.${action}`))],
      ['sbg.profile.rules', rules.map((rule) => t(`sbg.rule.${rule}`))],
      ['sbg.profile.powers', spells],
    ];
  });
</script>

<article class="panel" aria-label={profile.name}>
  <header>
    <h2>
      <Icon name={profile.monster ? 'Troll' : profile.hero ? 'hero' : 'ally'} />
      {profile.name}
    </h2>
    <span class="sbg-tag">{t('sbg.pointsCount', { points: profile.points })}</span>
  </header>
  {#if profile.keywords}<p class="muted"><i>{profile.keywords}</i></p>{/if}
  <dl>
    {#each stats as stat (stat)}
      <div>
        <dt>{t(`sbg.stat.${stat}`)}</dt>
        <dd>{profile[stat]}{SUFFIXES[stat]}</dd>
      </div>
    {/each}
  </dl>
  {#each lines as [title, items] (title)}
    {#if items.length > 0}<p><span class="eyebrow">{t(title)}</span> {items.join(', ')}</p>{/if}
  {/each}
  {#if profile.notes}<p class="sbg-hint notes">{profile.notes}</p>{/if}
  <footer>{@render children()}</footer>
</article>

<style>
  article {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    padding-bottom: var(--space-2);
    overflow-wrap: anywhere;
  }
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-3);
  }
  h2 {
    font-size: 1.25rem;
  }
  dl {
    display: flex;
    justify-content: space-around;
    margin: var(--space-1) 0;
    padding-block: var(--space-1);
    border-block: 1px solid var(--line);
    text-align: center;
    white-space: nowrap;
  }
  dt {
    color: var(--text-muted);
    font-size: 0.72rem;
  }
  dd {
    margin: 0;
    font: 700 1.2rem var(--serif);
    font-variant-numeric: lining-nums;
  }
  .notes {
    white-space: pre-line;
  }
  footer {
    margin: auto 0 0 auto;
  }
</style>
