<!-- @component Starts a campaign, or corrects how one began. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Campaign, CampaignSetup } from '#shared/campaign/campaign.ts';
  import { LIMITS } from '#shared/campaign/entries.ts';
  import { checkSetup } from '#shared/campaign/fold.ts';
  import { inheritance, type Legacy } from '#shared/campaign/legacy.ts';
  import {
    scenariosOf,
    TEMPLATE_KEYS,
    TEMPLATES,
    type TemplateKey,
  } from '#shared/campaign/templates.ts';
  import { CampaignWords } from '#shared/campaign/words.ts';
  import type { DeckChoice } from '#shared/game/lobby.ts';
  import { call } from '../app/api.ts';
  import { language, nameOf, t } from '../app/i18n.ts';
  import FormDialog from './FormDialog.svelte';
  import PlayerFields from './PlayerFields.svelte';
  import ScenarioFields from './ScenarioFields.svelte';

  interface Props {
    /** A campaign to correct, or the template of a new one. */
    start: Campaign | TemplateKey;
    onsaved: (id: number) => unknown;
    onclose: () => void;
  }

  let { start, onsaved, onclose }: Props = $props();

  function draftOf(from: Props['start']): CampaignSetup {
    if (typeof from === 'string') {
      const players = [{ name: '', heroes: [] }];
      const scenarios = scenariosOf(from);
      return { name: '', template: from, scenarios, players, expert: false, notes: '' };
    }
    const { name, template, scenarios, players, expert, notes, houseRules } = from;
    return structuredClone({ name, template, scenarios, players, expert, notes, houseRules });
  }

  // svelte-ignore state_referenced_locally
  const setup = $state(draftOf(start));
  let decks = $state.raw<DeckChoice[]>([]);
  void call('games.choices').then((choices) => {
    decks = choices.decks.filter(({ heroes }) => heroes.length > 0);
  });

  let legacies = $state.raw<Legacy[]>([]);
  let taken = $state.raw<Legacy[]>([]);
  void call('campaigns.legacies').then((found) => (legacies = found));

  const saved = $derived(typeof start === 'string' ? undefined : start);
  const hasBegun = $derived(!!saved?.entries.length);
  const staying = $derived(hasBegun ? (saved?.players.length ?? 0) : 0);
  const template = $derived(TEMPLATES[setup.template]);
  const words = $derived(new CampaignWords(setup, language()));
  const verdict = $derived(checkSetup(setup));
  const defaultName = $derived(t(`campaigns.template.${setup.template}`));

  function chooseTemplate(key: TemplateKey): void {
    [setup.template, setup.scenarios] = [key, scenariosOf(key)];
  }

  function include(scenario: string, wanted: boolean): void {
    setup.scenarios = template.scenarios.filter((key) =>
      key === scenario ? wanted : setup.scenarios.includes(key),
    );
  }

  async function save(): Promise<void> {
    const whole = {
      ...$state.snapshot(setup),
      name: setup.name.trim() || defaultName,
      houseRules: verdict.overridden.length > 0 || undefined,
    };
    if (saved) await call('campaigns.correctSetup', { id: saved.id, setup: whole });
    const id = saved?.id ?? (await call('campaigns.add', whole));
    for (const legacy of taken) {
      await call('campaigns.record', { id, entry: inheritance(legacy, whole.players.length) });
    }
    await onsaved(id);
  }
</script>

<FormDialog
  title={t(saved ? 'campaigns.editSetup' : 'campaigns.new')}
  action={t(saved ? 'campaigns.save' : 'campaigns.begin')}
  {verdict}
  {words}
  lacking={setup.scenarios.length > 0 ? undefined : t('campaigns.needsScenario')}
  bind:houseRules={setup.houseRules}
  bind:notes={setup.notes}
  content={setup}
  onsave={save}
  {onclose}
>
  <div class="row fields">
    <label class="field grow">
      <span class="eyebrow">{t('campaigns.name')}</span>
      <input placeholder={defaultName} maxlength={LIMITS.name} bind:value={setup.name} />
    </label>
    <label class="field">
      <span class="eyebrow">{t('campaigns.template')}</span>
      <select disabled={hasBegun} bind:value={() => setup.template, chooseTemplate}>
        {#each TEMPLATE_KEYS as key (key)}
          <option value={key}>{t(`campaigns.template.${key}`)}</option>
        {/each}
      </select>
    </label>
  </div>
  {#if setup.template === 'custom'}<ScenarioFields bind:scenarios={setup.scenarios} />{/if}
  {#each setup.players as player, at (player)}
    <PlayerFields
      bind:player={() => player, (changed) => (setup.players[at] = changed)}
      n={at + 1}
      {decks}
      onremove={setup.players.length > 1 && at >= staying
        ? () => setup.players.splice(at, 1)
        : undefined}
    />
  {/each}
  <div class="row">
    {#if setup.players.length < LIMITS.players}
      <button class="small" onclick={() => setup.players.push({ name: '', heroes: [] })}>
        <Plus />{t('campaigns.addPlayer')}
      </button>
    {/if}
    <p class="hint grow">{t(hasBegun ? 'campaigns.firstHeroes' : 'campaigns.anyName')}</p>
  </div>
  <div class="row">
    <label class="check">
      <input type="checkbox" bind:checked={setup.expert} />{t('campaigns.expertExplained')}
    </label>
    {#each saved ? [] : legacies as legacy (legacy)}
      {const cards = [...legacy.forGroup, legacy.forEachPlayer].map(({ card }) => nameOf(card))}
      <label class="check">
        <input type="checkbox" value={legacy} bind:group={taken} />
        {t('campaigns.inherit', { cards: cards.join(', '), from: legacy.from })}
      </label>
    {/each}
    {#each template.optional ?? [] as key (key)}
      <label class="check">
        <input
          type="checkbox"
          bind:checked={() => setup.scenarios.includes(key), (wanted) => include(key, wanted)}
        />
        {t('campaigns.include', { scenario: words.scenario(key) })}
      </label>
    {/each}
  </div>
</FormDialog>
