<script lang="ts">
  import { untrack } from 'svelte';
  import { parseCardText } from '#shared/cards/text.ts';
  import { PHASES } from '#shared/game/round.ts';
  import { say, t } from '../app/i18n.ts';
  import Dialog from '../components/Dialog.svelte';
  import RichText from '../components/RichText.svelte';
  import RuleSelect from './RuleSelect.svelte';
  import {
    policy,
    resetStops,
    ruledAbilities,
    setStop,
    windowsOf,
    type NamedAbility,
  } from './stops.svelte.ts';

  /** `offered` are the abilities of the prompt that is up. */
  let { offered = [], onclose }: { offered?: NamedAbility[]; onclose: () => void } = $props();

  const RULES = [undefined, 'always', 'never'] as const;
  // Fixed while the dialog is open, so that a row does not vanish when it is set back to "ask".
  const abilities = [...ruledAbilities(), ...untrack(() => offered)].filter(
    ({ id }, at, all) => all.findIndex((other) => other.id === id) === at,
  );
</script>

<Dialog title={t('stops.title')} {onclose} width="64rem">
  <p class="muted">{t('stops.explained')}</p>
  <div class="windows">
    {#each PHASES as phase (phase)}
      <section>
        <h3 class="eyebrow">{t(`phase.${phase}`)}</h3>
        {#each windowsOf(phase) as window (window)}
          <div class="line" role="group" aria-label={t(`window.${window}`)}>
            <span>{t(`window.${window}`)}</span>
            {#each RULES as rule (rule)}
              <button
                class="quiet small"
                aria-pressed={policy().stops[window] === rule}
                onclick={() => setStop(window, rule)}
              >
                {t(`stops.${rule ?? 'auto'}`)}
              </button>
            {/each}
          </div>
        {/each}
      </section>
    {/each}
  </div>
  <h3>{t('stops.abilities')}</h3>
  <p class="muted">
    {t('stops.abilities.explained')}
    {abilities.length ? '' : t('stops.abilities.empty')}
  </p>
  {#each abilities as ability (ability.id)}
    <div class="line ability">
      <span>
        <b>{say(ability.card)}</b>
        <RichText tokens={parseCardText(say(ability.label)).flat()} />
      </span>
      <RuleSelect {ability} />
    </div>
  {/each}
  {#snippet actions()}
    <button onclick={resetStops}>{t('stops.reset')}</button>
    <button class="primary" onclick={onclose}>{t('stops.done')}</button>
  {/snippet}
</Dialog>

<style>
  .windows {
    margin: var(--space-2) 0;
    columns: 2;
    column-gap: var(--space-6);
  }
  section {
    padding-bottom: var(--space-1);
    break-inside: avoid;
  }
  .line {
    display: flex;
    align-items: center;
    gap: 2px;
    margin-bottom: 2px;
  }
  .line > span {
    flex: 1;
    line-height: 1.15;
  }
  .line button[aria-pressed='false'] {
    color: var(--text-muted);
    font-weight: 400;
  }
  .ability {
    gap: var(--space-3);
    margin-top: var(--space-2);
  }
  p {
    font-size: var(--text-small);
  }
</style>
