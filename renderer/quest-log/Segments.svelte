<!-- @component One of a few values, as a row of radio buttons. -->
<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string;
    values: readonly Value[];
    value: Value;
    textOf?: (value: Value) => string;
  }

  let { label, values, value = $bindable(), textOf = String }: Props = $props();

  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each values as each (each)}
    <label>
      <input type="radio" {name} checked={each === value} onchange={() => (value = each)} />
      {textOf(each)}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    width: fit-content;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--surface-raised);
  }
  label {
    position: relative;
    display: grid;
    place-items: center;
    min-height: calc(2.2em - 2px);
    padding-inline: 0.8em;
    border-radius: calc(var(--radius) - 1px);
    font-weight: 600;
    white-space: nowrap;
  }
  label:hover {
    background: var(--hover);
  }
  label:has(:checked) {
    background: var(--accent);
    color: var(--on-accent);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    outline-offset: 2px;
    appearance: none;
    cursor: pointer;
  }
</style>
