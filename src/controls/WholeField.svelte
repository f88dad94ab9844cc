<!-- A whole number. What is typed is brought into range, so that the box always shows what is used. -->
<script lang="ts">
  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    onchange: (value: number) => void;
  }

  const { label, value, min, max, onchange }: Props = $props();

  function take(box: HTMLInputElement): void {
    const typed = box.value === '' ? value : Math.round(box.valueAsNumber);
    box.valueAsNumber = Math.max(min, Math.min(typed, max));
    onchange(box.valueAsNumber);
  }
</script>

<label class="field">
  <span>{label}</span>
  <input
    type="number"
    {value}
    {min}
    {max}
    style:width="{Math.min(String(max).length, 6) + 5}ch"
    onchange={({ currentTarget }) => take(currentTarget)}
  />
</label>
