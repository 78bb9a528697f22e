<script lang="ts">
  interface Props {
    label: string;
    checked: boolean | undefined;
  }

  let { label, checked = $bindable() }: Props = $props();
</script>

<label>
  <input type="checkbox" bind:checked={() => !!checked, (now) => (checked = now)} />
  {label}
</label>

<style>
  label {
    display: inline-flex;
    align-items: center;
    gap: 0.35em;
    min-height: 1.6em;
    cursor: pointer;
  }
  input {
    margin: 0;
  }
</style>
