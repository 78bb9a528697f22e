<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { t } from './i18n.ts';
  import { dismiss, toasts } from './toasts.svelte.ts';
</script>

<div class="toasts" aria-live="polite">
  {#each toasts() as toast (toast)}
    <div class={['toast', toast.kind]} role={toast.kind === 'error' ? 'alert' : 'status'}>
      <p>{toast.text}</p>
      {#if toast.action}
        <button
          class="small"
          onclick={() => {
            void toast.action?.run();
            dismiss(toast);
          }}
        >
          {toast.action.label}
        </button>
      {/if}
      <button class="quiet small icon" aria-label={t('ui.close')} onclick={() => dismiss(toast)}>
        <X />
      </button>
    </div>
  {/each}
</div>

<style>
  .toasts {
    position: fixed;
    z-index: var(--layer-toast);
    inset: auto 0 5rem;
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    pointer-events: none;
  }
  .toast {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    max-width: 42rem;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--surface-raised);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
    pointer-events: auto;
  }
  button {
    flex: none;
  }
  .error {
    border-color: var(--danger);
  }
</style>
