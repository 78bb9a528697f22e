<script lang="ts">
  import { CASTING_VALUE, STATS, willOf, type Problems } from '#shared/sbg/profile.ts';
  import { canBeResisted, FORTIFICATIONS, type Magic } from '#shared/sbg/rules/magic.ts';
  import { keysOf, POWERS } from '#shared/sbg/tables.ts';
  import { language, t } from '../../app/i18n.ts';
  import Check from '../fields/Check.svelte';
  import Choice from '../fields/Choice.svelte';
  import NumberField from '../fields/NumberField.svelte';
  import ModelCard from './ModelCard.svelte';
  import { questions } from './questions.svelte.ts';

  let { problems }: { problems: Problems } = $props();

  const { magic } = questions;
  const nameOf = (power: keyof typeof POWERS): string => t(`sbg.power.${power}`);
  const powers = $derived(
    magic.caster.powers.length > 0
      ? magic.caster.powers.map(({ power }) => power)
      : keysOf(POWERS).sort((a, b) => nameOf(a).localeCompare(nameOf(b), language())),
  );

  function choose(power: Magic['power']): void {
    magic.power = power;
    const known = magic.caster.powers.find((each) => each.power === power);
    if (known) magic.castValue = known.cast;
  }
</script>

<div class="sbg-pair">
  <ModelCard
    title={t('sbg.magic.caster')}
    stats={['might', 'will']}
    rules={['staffOfPower', 'mightyHero', 'willOfEvil']}
    onpick={({ powers: [first] }) => choose(first?.power ?? null)}
    bind:model={magic.caster}
  >
    <Choice
      label={t('sbg.magic.power')}
      none={t('sbg.magic.otherPower')}
      options={powers}
      name={nameOf}
      bind:value={() => magic.power, choose}
    />
    {#if magic.power}<p class="sbg-hint">{t(`sbg.power.${magic.power}.text`)}</p>{/if}
    <div class="sbg-row">
      <NumberField
        label={t('sbg.profile.cast')}
        range={CASTING_VALUE}
        bind:value={magic.castValue}
      />
      <NumberField
        label={t('sbg.magic.castDice')}
        range={[1, STATS.will[1]]}
        problem={problems.castDice}
        bind:value={magic.castDice}
      />
    </div>
  </ModelCard>
  {#if canBeResisted(magic)}
    <ModelCard
      title={t('sbg.target')}
      stats={['might', 'will']}
      rules={['resistantToMagic', 'staffOfPower', 'mightyHero']}
      onpick={(target) => (magic.resistDice = Math.min(magic.resistDice, willOf(target)))}
      bind:model={magic.target}
    >
      <div class="sbg-row">
        <NumberField
          label={t('sbg.magic.resistDice')}
          range={STATS.will}
          problem={problems.resistDice}
          bind:value={magic.resistDice}
        />
        <Choice
          label={t('sbg.power.fortifySpirit')}
          options={FORTIFICATIONS}
          name={(fortification) => t(`sbg.fortify.${fortification}`)}
          bind:value={magic.fortifySpirit}
        />
      </div>
      <Check label={t('sbg.action.resolve')} bind:checked={magic.heroicResolve} />
    </ModelCard>
  {:else}
    <p class="panel muted">{t('sbg.magic.friendly')}</p>
  {/if}
</div>
