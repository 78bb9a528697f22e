<!-- @component Replaces, trades and heals heroes before a scenario, and shows what that costs. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import { tick } from 'svelte';
  import type { Hero, HeroChange, HeroesEntry } from '#shared/campaign/campaign.ts';
  import { sameName } from '#shared/campaign/entries.ts';
  import { tryEntry } from '#shared/campaign/fold.ts';
  import { isNamed, livingHeroes, threatPenalty } from '#shared/campaign/state.ts';
  import { rulesOf } from '#shared/campaign/templates.ts';
  import { CampaignWords, signed } from '#shared/campaign/words.ts';
  import { language, nameOf, t } from '../app/i18n.ts';
  import { saveEntry, stateBefore, type EntryFormProps } from './editing.ts';
  import FormDialog from './FormDialog.svelte';
  import HeroPicker from './HeroPicker.svelte';
  import LoggedName from './LoggedName.svelte';
  import Remove from './Remove.svelte';

  let { campaign, editing, onsaved, onclose }: EntryFormProps<HeroesEntry> = $props();

  // svelte-ignore state_referenced_locally
  const draft = $state(structuredClone(editing.entry));
  const before = $derived(stateBefore(campaign, editing.corrects ?? editing.before));
  const entry = $derived($state.snapshot(draft));
  const { state: after, step } = $derived(tryEntry(campaign, before, entry));
  const words = $derived(new CampaignWords(campaign, language()));
  const isFree = $derived(
    before.games === 0 || rulesOf(campaign.template, before.next).freeChanges,
  );
  const wounded = $derived([
    ...new Set([
      ...livingHeroes(before).flatMap(({ name, damage }) =>
        campaign.expert && damage ? name : [],
      ),
      ...editing.entry.healed,
    ]),
  ]);

  /** The control that was used gives way to others, so the focus is put back in its line. */
  async function edit(line: string, apply: () => unknown): Promise<void> {
    const lineOf = () => document.querySelector(`[data-line="${line}"]`);
    // A name is also taken when a click leaves its field, and that click keeps the focus.
    const isLeft = !lineOf()?.matches(':focus-within') && document.body.matches(':active');
    apply();
    await tick();
    if (!isLeft) lineOf()?.querySelector<HTMLElement>('input, button')?.focus();
  }

  const add = (line: string, change: HeroChange) => edit(line, () => draft.changes.push(change));

  async function save(): Promise<void> {
    await saveEntry(campaign, { ...editing, entry }, step);
    await onsaved();
  }
</script>

{#snippet chosen(change: HeroChange, line: string)}
  <span class="grow">
    {#if change.in}
      <LoggedName card={change.in} />
    {:else}
      <i>{t(change.reason === 'noReplacement' ? 'campaigns.playsOn' : 'campaigns.nobody')}</i>
    {/if}
  </span>
  {#if !isFree && change.reason !== 'noReplacement'}
    <label class="check">
      <input
        type="checkbox"
        bind:checked={
          () => change.reason === 'free', (on) => (change.reason = on ? 'free' : undefined)
        }
      />
      {t('campaigns.freeChange')}
    </label>
  {/if}
  <Remove
    name={change.in ? nameOf(change.in) : t('campaigns.thisChange')}
    onclick={() => edit(line, () => draft.changes.splice(draft.changes.indexOf(change), 1))}
  />
{/snippet}

{#snippet place(player: number, hero: Hero, fallen: boolean, line: string)}
  {const out = $derived(hero.name)}
  {const name = $derived(nameOf(hero))}
  {const change = $derived(
    draft.changes.find((each) => each.player === player && sameName(each.out, out)),
  )}
  <div class={['row', { 'start-here': fallen }]} data-line={line} role="group" aria-label={name}>
    <span class="hero">
      <LoggedName card={hero} />
      {#if fallen}<span class="fallen">{t('campaigns.hasFallen')}</span>{/if}
    </span>
    <ArrowRight />
    {#if change}
      {@render chosen(change, line)}
    {:else}
      <HeroPicker
        label={t('campaigns.replace', { name })}
        placeholder={t(fallen ? 'campaigns.newHero' : 'campaigns.stays')}
        onpick={(hero) => add(line, { player, out, in: hero })}
      />
      {#if fallen}
        <button class="small" onclick={() => add(line, { player, out, reason: 'noReplacement' })}>
          {t('campaigns.noReplacement')}
        </button>
      {/if}
      <button class="small quiet" onclick={() => add(line, { player, out })}>
        {t('campaigns.goWithout')}
      </button>
    {/if}
  </div>
{/snippet}

<FormDialog
  title={t('campaigns.entry.heroes')}
  verdict={step}
  {words}
  lacking={entry.changes.length + entry.healed.length > 0 ? undefined : t('campaigns.needsChange')}
  bind:houseRules={draft.houseRules}
  bind:notes={draft.notes}
  content={entry}
  onsave={save}
  {onclose}
>
  <p class="hint">{t(isFree ? 'campaigns.changesAreFree' : 'campaigns.changesCost')}</p>
  {#each before.players as { heroes, toReplace }, player (player)}
    {const theirs = $derived([...toReplace, ...heroes])}
    <fieldset>
      <legend>
        {words.player(player)}
        <span class="hint">
          {t('campaigns.penalty', { amount: signed(threatPenalty(after, player)) })}
        </span>
      </legend>
      {#each theirs as hero, at (at)}
        {@render place(player, hero, at < toReplace.length, `${player}-${at}`)}
      {/each}
      <!-- Added heroes, and changes that a correction has left without their hero. -->
      {#each draft.changes as change (change)}
        {#if change.player === player && !theirs.some(isNamed(change.out))}
          <div class="row">
            <span class="hero">
              {change.out ? words.card(change.out) : t('campaigns.freePlace')}
            </span>
            <ArrowRight />
            {@render chosen(change, `${player}-more`)}
          </div>
        {/if}
      {/each}
      {#if theirs.length < Math.max(3, campaign.players[player]?.heroes.length ?? 0)}
        <div class="row" data-line="{player}-more">
          <span class="hero muted">{t('campaigns.freePlace')}</span>
          <ArrowRight />
          <HeroPicker
            label={t('campaigns.addHero')}
            placeholder={t('campaigns.addHero')}
            onpick={(hero) => draft.changes.push({ player, in: hero })}
          />
        </div>
      {/if}
    </fieldset>
  {/each}
  {#if wounded.length > 0}
    <fieldset>
      <legend>{t('campaigns.heal')}</legend>
      <div class="row">
        {#each wounded as name (name)}
          <label class="check">
            <input type="checkbox" value={name} bind:group={draft.healed} />
            {words.card(name)}
            <span class="muted">
              · {t('campaigns.damage', {
                damage: livingHeroes(before).find(isNamed(name))?.damage ?? 0,
              })}
            </span>
          </label>
        {/each}
      </div>
    </fieldset>
  {/if}
  <div role="status">
    {#each words.lines(step) as line, at (at)}<p>{line}</p>{/each}
  </div>
</FormDialog>

<style>
  .hero {
    width: 13rem;
  }
  .row {
    min-height: 2.2em;
  }
  .fallen {
    margin-left: var(--space-1);
    color: var(--danger);
    font-size: var(--text-small);
  }
  legend .hint {
    margin-left: var(--space-2);
    font-family: var(--sans);
    font-weight: 400;
  }
  [role='status']:not(:has(p)) {
    position: absolute;
  }
</style>
