import type { MouseEvent, ReactNode } from 'react';
import type { Paged } from '../api/paging';
import { Loaded } from './states';

export interface Column<T> {
  title: string;
  cell(row: T): ReactNode;
  /** `grow` takes the spare width and clips; `wide` is dropped on narrow screens; `end` aligns right. */
  className?: string;
}

interface TableProps<T> {
  columns: Column<T>[];
  rowKey(row: T): string;
}

/** A click anywhere in a row follows its main link. The keyboard reaches that link directly. */
function followRow(event: MouseEvent) {
  const target = event.target as Element;
  // React also bubbles up the clicks inside a dialog that the row has opened, and those are ignored.
  if (!event.currentTarget.contains(target)) return;
  if (target.closest('a, button, input, label, select, summary') || getSelection()?.toString()) return;
  event.currentTarget.querySelector<HTMLElement>('a.row-link')?.click();
}

export function Table<T>({ rows, columns, rowKey }: TableProps<T> & { rows: T[] }) {
  return (
    <div className="table">
      <table>
        <thead>
          <tr>
            {columns.map(({ title, className }) => (
              <th key={title} scope="col" className={className}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={rowKey(row)} onClick={followRow}>
              {columns.map(({ title, cell, className }) => (
                <td key={title} className={className}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function PagedTable<T>({ paged, empty, ...table }: TableProps<T> & { paged: Paged<T>; empty: ReactNode }) {
  return (
    <>
      <Loaded query={paged.query}>{({ items }) => (items.length ? <Table rows={items} {...table} /> : empty)}</Loaded>
      <Pager {...paged} />
    </>
  );
}

export function Pager({ number, previous, next }: Omit<Paged<unknown>, 'query'>) {
  if (!previous && !next) return null;
  return (
    <nav className="pager" aria-label="Pages">
      <span className="muted">Page {number}</span>
      <button type="button" className="button" aria-disabled={!previous} onClick={previous}>
        Previous
      </button>
      <button type="button" className="button" aria-disabled={!next} onClick={next}>
        Next
      </button>
    </nav>
  );
}
