<script lang="ts">
  import { COMMANDS, GO_COMMANDS, type Command } from '#shared/desktop/commands.ts';
  import Dialog from '../components/Dialog.svelte';
  import { t } from './i18n.ts';
  import { isMac, keysOf, nameKeys } from './keys.ts';
  import { shortcutSheet } from './shortcut-sheet.svelte.ts';

  type Line = [keys: string, does: string];
  const lines = (...commands: Command[]): Line[] =>
    commands.map((command) => [keysOf(command), t(COMMANDS[command].label).replace('…', '')]);

  const sections = $derived(GO_COMMANDS.map((command) => t(COMMANDS[command].label)).join(', '));
  const groups = $derived<Record<'anywhere' | 'table' | 'editor', Line[]>>({
    anywhere: [
      ...lines('newGame', 'newDeck', 'import', 'settings', 'glossary', 'shortcuts'),
      [`${keysOf('home')} – ${GO_COMMANDS.length}`, t('shortcuts.go', { sections })],
      ...lines('zoomIn', 'zoomOut', 'actualSize'),
      [isMac ? '⌃⌘F' : 'F11', t('menu.fullScreen')],
      [t('table.key.escape'), t('shortcuts.closeDialog')],
    ],
    table: [
      [t('table.key.space'), t('keys.main')],
      ['← ↑ → ↓', t('keys.move')],
      ['Tab', t('keys.next')],
      [t('table.key.enter'), t('keys.use')],
      ['1 – 9', t('keys.option')],
      ['A', t('keys.all')],
      [t('table.key.escape'), t('keys.backOut')],
      ...lines('undo', 'redo'),
      ['F', t('keys.fullControl')],
      ['I', t('keys.hint')],
      ['H', t('keys.handTools')],
    ],
    editor: [
      [nameKeys('CmdOrCtrl+F'), t('shortcuts.find')],
      ['↑ ↓', t('shortcuts.step')],
      ['0 – 3', t('shortcuts.count')],
      [t('table.key.enter'), t('shortcuts.addOne')],
      ...lines('undo', 'redo'),
    ],
  });

  let sheet = $state<HTMLElement>();
</script>

<Dialog
  title={t('shortcuts.title')}
  width="72rem"
  focus={() => sheet}
  onclose={() => (shortcutSheet.isOpen = false)}
>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it may scroll, so the keyboard must reach it) -->
  <div class="sheet" tabindex="0" bind:this={sheet}>
    {#each ['anywhere', 'table', 'editor'] as const as group (group)}
      <section>
        <h3>{t(`shortcuts.${group}`)}</h3>
        <dl>
          {#each groups[group] as [keys, does] (keys)}
            <dt><kbd>{keys}</kbd></dt>
            <dd>{does}</dd>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .sheet {
    display: grid;
    grid-template-columns: 1.1fr 1.15fr 0.85fr;
    gap: var(--space-5);
    outline: none;
  }
  h3 {
    padding-bottom: var(--space-1);
    border-bottom: 1px solid var(--line);
    color: var(--accent);
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    gap: var(--space-2) var(--space-3);
    margin: var(--space-3) 0 0;
    line-height: 1.2;
  }
  dt {
    font-size: 1.1rem;
    text-align: right;
    white-space: nowrap;
  }
  dd {
    margin: 0;
  }
</style>
