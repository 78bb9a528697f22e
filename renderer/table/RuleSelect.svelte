<!-- @component Always, ask or never, for one ability. -->
<script lang="ts">
  import { say, t } from '../app/i18n.ts';
  import { policy, setAbility, type NamedAbility } from './stops.svelte.ts';

  /** A mandatory effect can be put first, but not declined. */
  let { ability, mandatory = false }: { ability: NamedAbility; mandatory?: boolean } = $props();
</script>

<select
  aria-label={t('stops.ruleFor', { card: say(ability.card) })}
  title={t('stops.abilities.explained')}
  bind:value={
    () => policy().abilities[ability.id] ?? 'ask',
    (rule) => setAbility(ability, rule === 'ask' ? undefined : rule)
  }
>
  <option value="ask">{t('stops.ask')}</option>
  <option value="always">{t('stops.always')}</option>
  {#if !mandatory}<option value="never">{t('stops.never')}</option>{/if}
</select>

<style>
  select {
    flex: none;
    padding: 0 0.2em;
    border-color: var(--line);
    color: var(--text-muted);
    font-size: var(--text-small);
    field-sizing: content;
  }
</style>
