/** A form's field, whose value is an endpoint's `events`. */
export function TypePicker(_props: { name: string }) {
  return null;
}
