<!-- @component The scenarios of a custom campaign, in order. -->
<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import { scenarioName } from '#shared/campaign/words.ts';
  import { OFFICIAL_QUESTS, officialQuest, QUEST_CYCLES } from '#shared/cards/quests.ts';
  import { language, say, t } from '../app/i18n.ts';
  import NamePicker from './NamePicker.svelte';
  import Remove from './Remove.svelte';

  let { scenarios = $bindable() }: { scenarios: string[] } = $props();

  function add(...keys: string[]): void {
    scenarios = [...new Set([...scenarios, ...keys])];
  }

  function addCycle({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    add(...OFFICIAL_QUESTS.filter(({ cycle }) => cycle === select.value).map(({ key }) => key));
    select.value = '';
  }
</script>

<fieldset>
  <legend>{t('campaigns.scenarios')}</legend>
  {#if scenarios.length > 0}
    <ol>
      {#each scenarios as key, at (key)}
        {const name = $derived(scenarioName(key, language()))}
        <li>
          <div class="row">
            <span class="grow">{name}</span>
            <button
              class="quiet small icon"
              aria-label={t('campaigns.moveUp', { name })}
              disabled={at === 0}
              onclick={() => (scenarios = scenarios.toSpliced(at, 1).toSpliced(at - 1, 0, key))}
            >
              <ArrowUp />
            </button>
            <Remove {name} onclick={() => (scenarios = scenarios.toSpliced(at, 1))} />
          </div>
        </li>
      {/each}
    </ol>
  {/if}
  <div class="row">
    <NamePicker
      label={t('campaigns.addScenario')}
      suggestions={OFFICIAL_QUESTS.map(({ key, name }) => ({
        value: key,
        label: say(name),
        also: name.en,
      }))}
      onpick={add}
      ontyped={(name) => add(officialQuest(name)?.key ?? name)}
    />
    <select aria-label={t('campaigns.addCycle')} onchange={addCycle}>
      <option value="">{t('campaigns.addCycle')}</option>
      {#each QUEST_CYCLES as { key, name } (key)}<option value={key}>{say(name)}</option>{/each}
    </select>
  </div>
</fieldset>

<style>
  ol {
    margin: 0;
    padding-left: 1.8em;
  }
</style>
