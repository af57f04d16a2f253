import { createRoot } from 'react-dom/client';
import { describeBudget, describeCount } from '../../engine/format';
import { INVENTED_FIGURES, isInvented } from '../../engine/invented';
import { configName } from '../../engine/names';
import { getColumn } from '../../engine/table';
import type { Explorer } from '../../session/explorer';
import { selectResult } from '../../session/selectors';
import { withoutMiddle } from '../kit/textRoom';
import { describeGoal } from '../pick/wording';
import { Plot } from '../plots/Plot';
import { ExplorerContext, useExplorer } from '../useExplorer';
import { svgSnapshot } from './svgSnapshot';

/** A plot as a file. It is drawn afresh out of sight, so its size is the same on any screen. */
export async function plotImage(
  explorer: Explorer,
  index: number,
  format: 'png' | 'svg',
): Promise<Blob> {
  const stage = document.body.appendChild(document.createElement('div'));
  Object.assign(stage, { className: 'plot-stage stack', inert: true });
  const root = createRoot(stage);
  try {
    root.render(
      <ExplorerContext value={explorer}>
        <CaptionedPlot index={index} />
      </ExplorerContext>,
    );
    await pointsDrawn(stage);
    const svg = svgSnapshot(stage, 'button, .budget-grip');
    return format === 'svg' ? new Blob([svg], { type: 'image/svg+xml' }) : await toPng(svg);
  } finally {
    root.unmount();
    stage.remove();
  }
}

/** A text wraps, but past four lines or so it would crowd out the plot. */
const shortened = (text: string) => withoutMiddle(text, 400);

function CaptionedPlot({ index }: { index: number }) {
  const result = useExplorer(selectResult);
  const { table, budgets, objective, pick } = result;
  return (
    <>
      <p className="plot-caption">
        <strong>{shortened(table.name)}</strong>
        {pick !== null && (
          <strong className="picked">{shortened(`Pick: ${configName(table, pick)}`)}</strong>
        )}
        {objective && (
          <span>
            {shortened(describeGoal(getColumn(table, objective.column), objective.direction))}
          </span>
        )}
        <span>{describeCount(result)}</span>
        {[...budgets].map(([name, budget]) => (
          <span key={name}>{shortened(describeBudget(getColumn(table, name), budget))}</span>
        ))}
      </p>
      <Plot index={index} hasKey />
      {isInvented(table) && <p className="soft small">{INVENTED_FIGURES}</p>}
      {table.credit && <p className="soft small">{table.credit.text}</p>}
    </>
  );
}

const POLL_MS = 50;
const MOST_POLLS = 100;

/** A plot measures itself first, and a large one then builds its pixels in the background. */
async function pointsDrawn(stage: HTMLElement): Promise<void> {
  const has = (selector: string) => stage.querySelector(selector) !== null;
  for (let poll = 0; poll < MOST_POLLS; poll++) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    if (has('.estimate.lagging')) continue;
    if (has('.plot-layer :is(.mark, canvas)')) return;
  }
  throw new Error('The plot has no points to draw.');
}

const PNG_SCALE = 2;

async function toPng(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
