// HiPlot, ECharts and a bare CSV parse, on the same files and by the same clock.
import { execSync } from 'node:child_process';
import { basename } from 'node:path';
import { untilIdle } from './probe.mjs';

export function installPeers() {
  const flags = '--no-package-lock --ignore-scripts --legacy-peer-deps --no-audit --no-fund';
  execSync(`npm install --prefer-offline ${flags}`, {
    cwd: 'bench/peers',
    stdio: ['ignore', 2, 2],
  });
}

async function openPeer(page, url, name, { path }) {
  await page.goto(`${url}peer/${name}`);
  await page.evaluate(async (file) => {
    const text = await (await fetch(`/data/${encodeURIComponent(file)}`)).text();
    window.parse = (shape) => window.uDSV.initParser(window.uDSV.inferSchema(text))[shape](text);
  }, basename(path));
}

async function grip(page, from, to, check) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  return { from, to, check, maySlow: true };
}

/** udsv's fastest way from text in memory to typed columns. */
export async function timeBareParse(page, url, benchCase) {
  await openPeer(page, url, 'udsv', benchCase);
  return page.evaluate(() => {
    const start = performance.now();
    window.parse('typedCols');
    return performance.now() - start;
  });
}

export async function gripHiPlot(page, url, benchCase) {
  await openPeer(page, url, 'hiplot', benchCase);
  await page.evaluate(([x, y]) => {
    const datapoints = window
      .parse('typedObjs')
      .map((values, row) => ({ uid: String(row), from_uid: null, values }));
    window.hiplot.render(document.getElementById('root'), {
      dataProviderName: 'none',
      experiment: {
        datapoints,
        parameters_definition: {},
        display_data: { XY: { axis_x: x, axis_y: y } },
      },
    });
  }, benchCase.metrics);

  const axis = page.locator('.pplot-root .dimension', { hasText: benchCase.dragged });
  const { x, y, width, height } = await axis.locator('.overlay').boundingBox();
  const at = (share) => ({ x: x + width / 2, y: y + height * share });
  await untilIdle(page);
  return grip(page, at(0.98), at(0.02), async () => {
    if (!(await axis.locator('.selection').isVisible())) throw new Error('HiPlot was not brushed.');
  });
}

/** One large-mode scatter plot and a slider, with nothing else on the page. */
export async function gripECharts(page, url, benchCase) {
  await openPeer(page, url, 'echarts', benchCase);
  await page.evaluate(([xName, yName]) => {
    const rows = window.parse('typedObjs');
    const [xs, ys] = [xName, yName].map((name) => Float64Array.from(rows, (row) => row[name]));
    const sorted = ys.toSorted();
    const [lowest, highest] = [sorted[0], sorted.at(-1)];
    const root = document.getElementById('root');
    root.innerHTML = `<input type="range" step="any" min="${lowest}" max="${highest}" style="width: 260px">
      <div style="width: 700px; height: 300px"></div>`;
    const chart = window.echarts.init(root.lastElementChild);
    const pointsUpTo = (limit) => {
      const points = new Float32Array(2 * xs.length);
      let size = 0;
      for (let row = 0; row < xs.length; row++) {
        if (ys[row] > limit) continue;
        points[size++] = xs[row];
        points[size++] = ys[row];
      }
      window.drawnCount = size / 2;
      return points.subarray(0, size);
    };
    // Not progressive, since the points must be right in the frame that is timed.
    const series = {
      type: 'scatter',
      large: true,
      progressive: 0,
      symbolSize: 1,
      dimensions: ['x', 'y'],
    };
    chart.setOption({
      animation: false,
      xAxis: {},
      yAxis: { min: lowest, max: highest },
      series: [series],
    });
    root.firstElementChild.oninput = ({ target }) =>
      chart.setOption({ series: [{ data: pointsUpTo(target.valueAsNumber) }] });
  }, benchCase.metrics);
  const { x, y, width, height } = await page.locator('input').boundingBox();
  const at = (share) => ({ x: x + width * share, y: y + height / 2 });
  return grip(page, at(0.96), at(0.1), async () => {
    const drawn = await page.evaluate(() => window.drawnCount);
    if (drawn === undefined) throw new Error('ECharts was not updated.');
  });
}
