const PATHS = {
  chart: 'M3 13V8M8 13V3M13 13V6',
  grid: 'M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z',
  globe: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M2 8h12M8 2c-3 3-3 9 0 12 3-3 3-9 0-12',
  send: 'M14 2 2 6.5l5 2.5 2.5 5zM14 2 7 9',
  inbox: 'M2 9l2-6h8l2 6v4H2zM2 9h3.5l1 1.5h3l1-1.5H14',
  list: 'M6 4h8M6 8h8M6 12h8M2 4h1M2 8h1M2 12h1',
  key: 'M5 8a3 3 0 1 0 0 6 3 3 0 0 0 0-6M7.2 8.8 13 3M11 5l2 2',
  bolt: 'M9 2 3.5 9H8l-1 5 5.5-7H8z',
  redo: 'M13 8a5 5 0 1 1-1.6-3.7M13 2.5v3h-3',
  book: 'M3.5 12.5v-9A1.5 1.5 0 0 1 5 2h7.5v9H5a1.5 1.5 0 0 0 0 3h7.5',
  sliders: 'M2 5h12M2 11h12M6 3v4M10 9v4',
  search: 'M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.5 10.5 14 14',
  switch: 'M5 6l3-3 3 3M5 10l3 3 3-3',
  back: 'M10 4 6 8l4 4',
  check: 'M3 8.5 6.5 12 13 4.5',
  alert: 'M8 2 1.5 13.5h13zM8 6.5v3M8 11.5v.1',
};
export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
