<script lang="ts">
  import { untrack } from 'svelte';
  import { problemsOf, type Question } from '#shared/sbg/question.ts';
  import { keysOf } from '#shared/sbg/tables.ts';
  import { language, t } from '../../app/i18n.ts';
  import { collectFaults } from '../fields/faults.ts';
  import CourageForm from './CourageForm.svelte';
  import FightForm from './FightForm.svelte';
  import MagicForm from './MagicForm.svelte';
  import { asked, catchUp, questions } from './questions.svelte.ts';
  import Results from './Results.svelte';
  import ShootingForm from './ShootingForm.svelte';
  import SiegeForm from './SiegeForm.svelte';
  import TerrainForm from './TerrainForm.svelte';

  // The models' names follow the language.
  $effect.pre(() => {
    language();
    untrack(catchUp);
  });

  const faults = collectFaults();
  const question = $derived.by((): Question => {
    const { kind } = asked;
    if (kind !== 'siege') return { kind, input: $state.snapshot(questions[kind]) };
    const { structure } = questions.siege;
    const structureName = structure ? t(`sbg.structure.${structure}`) : '';
    return { kind, input: { ...$state.snapshot(questions.siege), structureName } };
  });
  const problems = $derived(problemsOf(question));
  const sound = $derived(faults.size === 0 && Object.keys(problems).length === 0);
</script>

<div class="odds">
  <div class="sbg-stack form">
    <div role="group" aria-label={t('sbg.kind')}>
      {#each keysOf(questions) as kind (kind)}
        <button
          class="quiet"
          aria-pressed={kind === asked.kind}
          onclick={() => (asked.kind = kind)}
        >
          {t(`sbg.kind.${kind}`)}
        </button>
      {/each}
    </div>
    {#if asked.kind === 'fight'}
      <FightForm {problems} />
    {:else if asked.kind === 'shooting'}
      <ShootingForm {problems} />
    {:else if asked.kind === 'courage'}
      <CourageForm />
    {:else if asked.kind === 'magic'}
      <MagicForm {problems} />
    {:else if asked.kind === 'terrain'}
      <TerrainForm {problems} />
    {:else}
      <SiegeForm {problems} />
    {/if}
  </div>
  {#key asked.kind}<Results {question} {sound} />{/key}
</div>

<style>
  .odds {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(24rem, 31%, 34rem);
    gap: var(--space-3);
    height: calc(100% + 2 * var(--space-4));
    margin-block: calc(-1 * var(--space-4));
  }
  .form {
    margin-left: calc(-1 * var(--space-1));
    padding: var(--space-3) var(--space-1);
    overflow-y: auto;
  }
</style>
