import type { ReactNode } from 'react';
import { asLastSeen } from '../shell/route';
import { Icon } from './icon';

interface HeaderProps {
  title: string;
  badge?: ReactNode;
  lead?: ReactNode;
  back?: { to: string; label: string };
  children?: ReactNode;
}

export function PageHeader({ title, badge, lead, back, children }: HeaderProps) {
  return (
    <header className="page-header">
      <div>
        {back && (
          <a className="back" href={`#${asLastSeen(back.to)}`}>
            <Icon name="back" />
            {back.label}
          </a>
        )}
        <div className="row">
          <h1>{title}</h1>
          {badge}
        </div>
        {lead && <p className="muted">{lead}</p>}
      </div>
      <div className="row">{children}</div>
    </header>
  );
}

export function Card({ title, actions, children }: { title?: string; actions?: ReactNode; children: ReactNode }) {
  return (
    <section className="card" aria-label={title}>
      {title && (
        <header>
          <h2>{title}</h2>
          <div className="row">{actions}</div>
        </header>
      )}
      {children}
    </section>
  );
}

export function Figure(props: { label: ReactNode; value: string; note: string; to?: string; isCurrent?: boolean }) {
  const body = (
    <>
      <span>{props.label}</span>
      <strong>{props.value}</strong>
      <small>{props.note}</small>
    </>
  );
  return props.to ? (
    <a className="card figure" href={`#${props.to}`} aria-current={props.isCurrent || undefined}>
      {body}
    </a>
  ) : (
    <div className="card figure">{body}</div>
  );
}

/** A list of names and values. A name with no value is left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }) {
  return (
    <dl className="facts">
      {Object.entries(facts).map(([name, value]) =>
        value ? (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ) : null,
      )}
    </dl>
  );
}

export function Chips({ items }: { items: string[] }) {
  return (
    <span className="chips">
      {items.map((item) => (
        <code key={item}>{item}</code>
      ))}
    </span>
  );
}
