<!-- @component A form of the log: it says which rules it breaks, and offers to override them. -->
<script lang="ts">
  import Warning from '@lucide/svelte/icons/triangle-exclamation-point';
  import type { Snippet } from 'svelte';
  import { LIMITS } from '#shared/campaign/entries.ts';
  import type { Verdict } from '#shared/campaign/fold.ts';
  import { canBeOverridden } from '#shared/campaign/problem.ts';
  import type { CampaignWords } from '#shared/campaign/words.ts';
  import { t } from '../app/i18n.ts';
  import { explain } from '../app/toasts.svelte.ts';
  import Dialog from '../components/Dialog.svelte';
  import './campaigns.css';

  interface Props {
    title: string;
    action?: string;
    verdict: Verdict;
    words: CampaignWords;
    /** What has still to be filled in. */
    lacking?: string;
    houseRules: boolean | undefined;
    notes: string;
    /** The form's content. Once it has changed, closing asks first. */
    content: unknown;
    onsave: () => Promise<void>;
    onclose: () => void;
    children: Snippet;
  }

  let {
    title,
    action = t('campaigns.save'),
    verdict,
    words,
    lacking,
    houseRules = $bindable(),
    notes = $bindable(),
    content,
    onsave,
    onclose,
    children,
  }: Props = $props();

  let form = $state<HTMLElement>();
  let failure = $state('');
  let saving = $state(false);
  let leaving = $state(false);
  let tried = $state(false);
  // svelte-ignore state_referenced_locally
  const untouched = JSON.stringify(content);

  const broken = $derived([...verdict.problems.filter(canBeOverridden), ...verdict.overridden]);
  const messages = $derived([
    ...(tried && lacking ? [lacking] : []),
    // Nobody needs telling that an empty form is empty.
    ...verdict.problems
      .filter(({ code }) => tried || code !== 'noHeroes')
      .map((problem) => words.problem(problem)),
    ...(failure ? [failure] : []),
  ]);

  const focus = () =>
    (form?.querySelector('.start-here') ?? form)?.querySelector<HTMLElement>(
      'input, select, button',
    ) ?? undefined;

  function close(): void {
    if (leaving || JSON.stringify(content) === untouched) onclose();
    else leaving = true;
  }

  async function save(): Promise<void> {
    [tried, failure, leaving] = [true, '', false];
    const fields = [...(form?.querySelectorAll('input') ?? [])];
    if (saving || !fields.every((field) => field.reportValidity())) return;
    if (lacking || verdict.problems.length > 0) return;
    saving = true;
    await onsave().catch((error: unknown) => (failure = explain(error)));
    saving = false;
  }
</script>

<Dialog {title} onclose={close} {focus} width="50rem">
  <div class="campaign-form" bind:this={form} oninput={() => (leaving = false)}>
    {@render children()}
    <label class="field">
      <span class="eyebrow">{t('campaigns.notes')}</span>
      <textarea maxlength={LIMITS.notes} bind:value={notes}></textarea>
    </label>
  </div>
  {#snippet actions()}
    <div class="verdict" role="alert">
      {#if leaving}<p><Warning />{t('campaigns.unsaved')}</p>{/if}
      {#each messages as message, at (at)}<p><Warning />{message}</p>{/each}
      {#each verdict.overridden as problem, at (at)}
        <p class="muted">{words.overridden(problem)}</p>
      {/each}
    </div>
    {#if broken.length > 0}
      <label class="override">
        <input type="checkbox" bind:checked={houseRules} />{t('campaigns.houseRules')}
      </label>
    {/if}
    <button class={{ danger: leaving }} onclick={onclose}>
      {t(leaving ? 'campaigns.discard' : 'ui.cancel')}
    </button>
    <button class="primary" onclick={save}>{action}</button>
  {/snippet}
</Dialog>

<style>
  .verdict {
    flex-basis: 100%;
    max-height: 25vh;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
  .verdict:not(:has(p)) {
    flex-basis: 0;
  }
  p,
  .override {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  p:not(.muted) {
    color: var(--warning);
  }
  .override {
    margin-right: auto;
  }
</style>
