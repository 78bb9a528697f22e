<!-- @component A campaign in a list: its name, heroes and progress, and then the caller's buttons. -->
<script lang="ts">
  import Warning from '@lucide/svelte/icons/triangle-exclamation-point';
  import type { Snippet } from 'svelte';
  import type { CampaignSummary } from '#shared/campaign/campaign.ts';
  import { scenarioName } from '#shared/campaign/words.ts';
  import { language, nameOf, t } from '../app/i18n.ts';
  import Icon from '../components/Icon.svelte';
  import { EMBLEMS } from './emblems.ts';

  interface Props {
    campaign: CampaignSummary;
    onopen?: () => unknown;
    children?: Snippet;
  }

  let { campaign, onopen, children }: Props = $props();

  const { name, template, heroes, won, scenarios, next, score, flagged } = $derived(campaign);
</script>

<article class="panel" aria-label={name}>
  <Icon name={EMBLEMS[template]} />
  <div class="about">
    <h2>
      {#if onopen}<button class="plain" onclick={onopen}>{name}</button>{:else}{name}{/if}
    </h2>
    <p class="muted">
      {[
        t(`campaigns.template.${template}`),
        ...heroes.map((theirs) => theirs.map(nameOf).join(', ')),
      ]
        .filter((part) => part && part !== name)
        .join(' · ')}
    </p>
  </div>
  {#if flagged > 0}
    <span class="flagged"><Warning />{t('campaigns.flagged', { count: flagged })}</span>
  {/if}
  <div class="progress">
    <p>
      {next === undefined
        ? t(score === undefined ? 'campaigns.over' : 'campaigns.total', { score: score ?? 0 })
        : t('campaigns.nextIs', { scenario: scenarioName(next, language()) })}
    </p>
    <p class="muted">
      <span class="bar"><span style:width="{(100 * won) / scenarios}%"></span></span>
      {t('campaigns.won', { won, count: scenarios })}
    </p>
  </div>
  {@render children?.()}
</article>

<style>
  article {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-4);
    min-width: 0;
    padding-block: var(--space-3);
    white-space: nowrap;
  }
  article:has(.plain):hover {
    border-color: var(--accent);
  }
  article > :global(svg) {
    color: var(--accent);
    font-size: 2.6rem;
  }
  .about {
    flex: 1;
    min-width: 0;
  }
  h2,
  p {
    overflow: hidden;
    line-height: 1.35;
    text-overflow: ellipsis;
  }
  .plain {
    outline-offset: -2px;
  }
  /* The whole row opens the campaign. */
  .plain::after {
    position: absolute;
    inset: 0;
    content: '';
  }
  .progress {
    width: min(22rem, 35%);
  }
  .progress .muted,
  .flagged {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font-size: var(--text-small);
  }
  .flagged {
    color: var(--warning);
  }
  .bar {
    display: flex;
    flex: 1;
    height: 0.35rem;
    overflow: hidden;
    border-radius: 1em;
    background: var(--line);
  }
  .bar span {
    background: var(--accent);
  }
</style>
