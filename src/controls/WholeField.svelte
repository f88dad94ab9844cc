<!-- A whole number. One that is out of range is refused by the browser's own message. -->
<script lang="ts">
  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    onchange: (value: number) => void;
  }

  const { label, value, min, max, onchange }: Props = $props();
</script>

<label class="field">
  <span>{label}</span>
  <input
    type="number"
    required
    {value}
    {min}
    {max}
    style:width="{Math.min(String(max).length, 6) + 5}ch"
    onchange={({ currentTarget: box }) => box.reportValidity() && onchange(box.valueAsNumber)}
  />
</label>
