<script lang="ts">
  import { TOKENS, type CardView } from '#shared/game/view.ts';
  import Icon from '../components/Icon.svelte';

  interface Props {
    tokens: CardView['tokens'];
    /** The progress that would finish the card. */
    goal?: number;
  }

  let { tokens, goal }: Props = $props();
</script>

{#each TOKENS as token (token)}
  {#if tokens[token]}
    {#key tokens[token]}
      <span data-token={token}>
        <Icon name={token} />{tokens[token]}{#if token === 'progress' && goal}<small>
            /{goal}
          </small>{/if}
      </span>
    {/key}
  {/if}
{/each}

<style>
  span {
    display: flex;
    align-items: center;
    gap: 0.12em;
    height: 1.5em;
    padding: 0 0.42em 0 0.28em;
    border-radius: 1em;
    background: #4b4f58;
    box-shadow:
      0 0 0 1px #fff6,
      0 0.1em 0.3em 1px #000b;
    color: white;
    font-size: 1.14em;
    font-weight: 800;
    line-height: 1;
    animation: land 240ms ease-out;
  }
  small {
    font-size: 0.8em;
    font-weight: 600;
  }
  [data-token='damage'] {
    background: #c0261a;
  }
  [data-token='progress'] {
    background: #22753a;
  }
  [data-token='resources'] {
    background: #f0c85c;
    color: var(--ink);
  }
  @keyframes land {
    from {
      scale: 1.4;
    }
  }
</style>
