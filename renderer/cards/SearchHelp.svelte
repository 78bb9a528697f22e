<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import { Popover } from 'bits-ui';
  import { t } from '../app/i18n.ts';
  import type { CardSearch } from './search.svelte.ts';

  let { search }: { search: CardSearch } = $props();

  const EXAMPLES = [
    ['eowyn', 'name'],
    ['SOG', 'initials'],
    ['t:ally s:lore|spirit', 'either'],
    ['t:hero k!noble', 'not'],
    ['x:"draw 1"', 'text'],
    ['o<=2 w>=2', 'numbers'],
    ['t:enemy engagement<25 b>2', 'encounter'],
    ['keyword:sentinel', 'keyword'],
    ['e:core', 'pack'],
    ['owned:1 automated:1', 'flags'],
    ['i:villeneuve', 'credits'],
  ] as const;
</script>

<Popover.Root>
  <Popover.Trigger class="quiet icon" aria-label={t('search.help')} title={t('search.help')}>
    <CircleHelp />
  </Popover.Trigger>
  <Popover.Portal>
    <Popover.Content class="popover" align="end" sideOffset={6} collisionPadding={12}>
      <h3>{t('search.help')}</h3>
      <div class="examples">
        {#each EXAMPLES as [query, meaning] (query)}
          <button class="quiet small" onclick={() => (search.text = query)}>{query}</button>
          <span>{t(`search.help.${meaning}`)}</span>
        {/each}
      </div>
    </Popover.Content>
  </Popover.Portal>
</Popover.Root>

<style>
  .examples {
    display: grid;
    grid-template-columns: auto minmax(0, 26rem);
    align-items: baseline;
    gap: 0.1rem var(--space-2);
    margin-top: var(--space-2);
    font-size: var(--text-small);
  }
  button {
    justify-content: start;
    color: var(--accent);
  }
</style>
