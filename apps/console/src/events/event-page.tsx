export function EventPage(_props: { id: string }) {
  return null;
}
