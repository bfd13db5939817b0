import { type KeyboardEvent, useLayoutEffect, useRef, useState } from 'react';
import type { Activity } from '../api/types';

export interface Series {
  name: string;
  tone: 'good' | 'bad' | 'info' | 'plain';
  value(step: Activity): number | null;
}

interface ChartProps {
  label: string;
  kind: 'bars' | 'lines';
  steps: Activity[];
  series: Series[];
  height: number;
  format(value: number): string;
}

const LEFT = 52;
const TOP = 8;
const BOTTOM = 22;
const DAY_MS = 86_400_000;

/** The top of the axis: the least round number at or above `value` that is even, so that the middle label is whole too. */
function ceiling(value: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(value, 1)));
  return [1, 2, 3, 4, 6, 8, 10].map((n) => n * power).find((n) => n >= value && n % 2 === 0) ?? value;
}

function useWidth() {
  const ref = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(600);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setWidth(Math.max(entry.contentRect.width, 2 * LEFT)));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return { ref, width };
}

/** Stacked bars, or lines with gaps where nothing was measured. The pointer or the arrow keys read out a step. */
export function Chart({ label, kind, steps, series, height, format }: ChartProps) {
  const { ref, width } = useWidth();
  const [index, setIndex] = useState<number>();
  const last = steps.length - 1;
  const stacked = (step: Activity, count: number) =>
    series.slice(0, count).reduce((sum, one) => sum + (one.value(step) ?? 0), 0);
  const peak = Math.max(
    ...steps.flatMap((step) =>
      kind === 'bars' ? stacked(step, series.length) : series.map((one) => one.value(step) ?? 0),
    ),
  );
  const top = ceiling(peak);
  const slot = (width - LEFT) / steps.length;
  const x = (at: number) => LEFT + slot * (at + 0.5);
  const y = (value: number) => TOP + (height - TOP - BOTTOM) * (1 - value / top);
  const isLong = Date.parse(steps[last]?.at ?? '') - Date.parse(steps[0]?.at ?? '') > DAY_MS;
  const clock = (at: string) =>
    new Date(at).toLocaleString(undefined, {
      weekday: isLong ? 'short' : undefined,
      hour: '2-digit',
      minute: '2-digit',
      hourCycle: 'h23',
    });
  const tickEvery = Math.ceil(100 / slot);

  const path = (one: Series, layer: number) =>
    steps
      .map((step, at) => {
        const value = one.value(step);
        if (value === null) return '';
        if (kind === 'bars')
          return `M${x(at) - slot * 0.35} ${y(stacked(step, layer))}V${y(stacked(step, layer + 1))}h${slot * 0.7}V${y(stacked(step, layer))}z`;
        const before = steps[at - 1];
        // A lone measurement is a short dash, since a line needs two points.
        return before && one.value(before) !== null ? `L${x(at)} ${y(value)}` : `M${x(at) - 2} ${y(value)}h4`;
      })
      .join('');

  const select = (at: number) => setIndex(Math.max(0, Math.min(last, at)));
  function onKeyDown({ key }: KeyboardEvent) {
    if (key === 'ArrowLeft' || key === 'ArrowRight') select((index ?? last) + (key === 'ArrowLeft' ? -1 : 1));
  }
  const chosen = index === undefined ? undefined : steps[index];
  const reading = (one: Series, step: Activity) => {
    const value = one.value(step);
    return value === null ? 'none' : format(value);
  };
  const spoken = chosen && [clock(chosen.at), ...series.map((one) => `${one.name} ${reading(one, chosen)}`)].join(', ');

  return (
    <div
      className="chart"
      ref={ref}
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={index ?? last}
      aria-valuetext={spoken}
      onKeyDown={onKeyDown}
      onFocus={() => setIndex(index ?? last)}
      onBlur={() => setIndex(undefined)}
      onPointerLeave={() => setIndex(undefined)}
    >
      <div className="legend">
        <h2>{label}</h2>
        {chosen && <span>{clock(chosen.at)}</span>}
        {series.map((one) => (
          <span key={one.name}>
            <i className={one.tone} />
            {one.name}
            {chosen && <b>{reading(one, chosen)}</b>}
          </span>
        ))}
      </div>
      <svg
        width={width}
        height={height}
        aria-hidden="true"
        onPointerMove={(event) =>
          select(Math.floor((event.clientX - event.currentTarget.getBoundingClientRect().left - LEFT) / slot))
        }
      >
        {[0, top / 2, top].map((value) => (
          <g key={value}>
            <line x1={LEFT} x2={width} y1={y(value)} y2={y(value)} />
            <text x={LEFT - 8} y={y(value) + 4} textAnchor="end">
              {format(value)}
            </text>
          </g>
        ))}
        {steps.map(
          (step, at) =>
            at % tickEvery === Math.floor(tickEvery / 2) &&
            x(at) < width - 28 && (
              <text key={step.at} x={x(at)} y={height - 4} textAnchor="middle">
                {clock(step.at)}
              </text>
            ),
        )}
        {index !== undefined && <rect x={x(index) - slot / 2} y={TOP} width={slot} height={height - TOP - BOTTOM} />}
        {series.map((one, layer) => (
          <path key={one.name} className={`${kind} ${one.tone}`} d={path(one, layer)} />
        ))}
        {peak === 0 && (
          <text x={(width + LEFT) / 2} y={y(top * 0.7)} textAnchor="middle">
            None in this period
          </text>
        )}
      </svg>
    </div>
  );
}
