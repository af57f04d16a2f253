import { formatNumber, formatPercent } from '../engine/format';
import type { TermName } from './sloCost';

/** A simulated figure deserves three digits and no more. */
export function formatFigure(value: number): string {
  return value >= 1e6 && value < Infinity ? value.toExponential(1) : formatNumber(value, 3);
}

/** A simulated share, which may be unknown. */
export function formatShare(share: number): string {
  return Number.isNaN(share) ? '–' : formatPercent(share, share < 0.1 ? 2 : 3);
}

export function formatMs(ms: number): string {
  if (!Number.isFinite(ms)) return '–';
  return ms >= 1000 ? `${formatFigure(ms / 1000)} s` : `${formatFigure(ms)} ms`;
}

export function formatTicks(ticks: number): string {
  return Number.isNaN(ticks) ? '–' : `${formatFigure(ticks)} ${ticks === 1 ? 'tick' : 'ticks'}`;
}

export function formatBytes(bytes: number): string {
  const units = ['B', 'kB', 'MB', 'GB', 'TB'];
  const power = Math.min(units.length - 1, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  return `${formatFigure(bytes / 1000 ** power)} ${units[power]}`;
}

/** A value or a target of one term of the SLO cost, with its unit. */
export function formatTermValue(name: TermName, value: number): string {
  if (!Number.isFinite(value)) return '–';
  if (name === 'speed') return `${formatFigure(value)}/s`;
  return name === 'success' ? formatShare(value) : formatMs(value * 1000);
}
