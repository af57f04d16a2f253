import { max } from 'd3-array';
import { useEffect, useMemo, useRef } from 'react';
import { DENSITY_LEVELS, DENSITY_STEPS } from '../../../engine/explain/lineDensity';
import { edgesOf, trackOf } from '../../scales/track';
import { usePalette } from '../../theme/theme';
import { useJob } from '../../useJob';
import { REST_PX } from './layout';
import type { ParallelLayout } from './layout';

/** The lines of a large table: all of them faintly, and over those the ones that fit. */
export function Density({ layout: { columns, gap, length, xOf } }: { layout: ParallelLayout }) {
  const axes = useMemo(
    () =>
      columns.map(({ name, values }) => ({
        column: name,
        edges: edgesOf(trackOf(values), DENSITY_LEVELS),
      })),
    [columns],
  );
  const { value, current } = useJob('lineDensity', axes, { heavy: true });
  const box = { left: xOf(0), top: REST_PX, width: gap * (columns.length - 1), height: length };
  return (
    <div
      className="parallel-density"
      style={box}
      role="img"
      aria-label="Density of the configs' lines"
      aria-busy={!current}
    >
      {value && <Picture gaps={value.all} className="over" colour="--faint" />}
      {value && (
        <Picture gaps={value.fitting} className={current ? '' : 'lagging'} colour="--mark" />
      )}
      {!current && <span className="updating">Updating…</span>}
    </div>
  );
}

interface PictureProps {
  gaps: readonly Float32Array[];
  className: string;
  /** The name of a CSS variable. */
  colour: string;
}

function Picture({ gaps, className, colour }: PictureProps) {
  const ref = useRef<HTMLCanvasElement>(null);
  const fill = usePalette()(colour);
  useEffect(() => paint(ref.current!, gaps, fill), [gaps, fill]);
  return (
    <canvas
      ref={ref}
      className={className}
      width={gaps.length * DENSITY_STEPS}
      height={DENSITY_LEVELS}
    />
  );
}

/** Even a single line shows. */
const LEAST_ALPHA = 36;

/** The more lines pass through a cell, the more solid it is. */
function paint(canvas: HTMLCanvasElement, gaps: readonly Float32Array[], fill: string): void {
  if (gaps.length === 0) return;
  const context = canvas.getContext('2d')!;
  const image = context.createImageData(canvas.width, canvas.height);
  const densest = max(gaps, (cells) => max(cells))!;
  gaps.forEach((cells, gap) => {
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] === 0) continue;
      const x = gap * DENSITY_STEPS + Math.floor(cell / DENSITY_LEVELS);
      const y = DENSITY_LEVELS - 1 - (cell % DENSITY_LEVELS);
      const strength = Math.sqrt(cells[cell]! / densest);
      image.data[(y * image.width + x) * 4 + 3] = LEAST_ALPHA + (255 - LEAST_ALPHA) * strength;
    }
  });
  context.putImageData(image, 0, 0);
  context.globalCompositeOperation = 'source-in';
  context.fillStyle = fill;
  context.fillRect(0, 0, canvas.width, canvas.height);
}
