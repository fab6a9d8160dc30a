/** The one place that knows Chart.js. Only the parts registered here are bundled. */

import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
  type ChartOptions,
} from 'chart.js';

Chart.register(BarController, BarElement, LineController, LineElement, PointElement);
Chart.register(CategoryScale, LinearScale, Legend, Tooltip);

/** How many `--series-N` colours the console's style has. */
const COLOUR_COUNT = 4;
/** With more days than this, a dot on each would hide the line. */
const MOST_DOTS = 45;

export interface Series {
  name: string;
  /** One for each label; null leaves a gap. */
  values: (number | null)[];
}

export interface Plot {
  shape: 'lines' | 'bars' | 'stacked';
  labels: string[];
  series: Series[];
  /** Whether the values are shares of 1, and not counts. */
  isRate?: boolean;
}

/** Draws in the colours and typeface that the canvas has now, until the returned function is called. */
export function drawPlot(
  canvas: HTMLCanvasElement,
  plot: Plot,
  format: (value: number | null) => string,
): () => void {
  const style = getComputedStyle(canvas);
  Chart.defaults.font.family = style.fontFamily;
  Chart.defaults.color = style.getPropertyValue('--soft-ink');
  Chart.defaults.borderColor = style.getPropertyValue('--inset');

  const datasets = plot.series.map(({ name, values }, index) => {
    const colour = style.getPropertyValue(`--series-${(index % COLOUR_COUNT) + 1}`);
    return { label: name, data: values, borderColor: colour, backgroundColor: colour };
  });
  const chart = new Chart(canvas, {
    type: plot.shape === 'lines' ? 'line' : 'bar',
    data: { labels: plot.labels, datasets },
    options: optionsFor(plot, format),
  });
  return () => chart.destroy();
}

function optionsFor(
  { shape, labels, series, isRate }: Plot,
  format: (value: number | null) => string,
): ChartOptions<'line' | 'bar'> {
  const stacked = shape === 'stacked';
  return {
    animation: false,
    maintainAspectRatio: false,
    interaction: { mode: 'index', intersect: false },
    elements: { line: { borderWidth: 2 }, point: { radius: labels.length > MOST_DOTS ? 0 : 2 } },
    datasets: { bar: { maxBarThickness: 40 } },
    scales: {
      x: {
        stacked,
        grid: { display: false },
        ticks: shape === 'bars' ? { autoSkip: false } : { maxRotation: 0, autoSkipPadding: 24 },
      },
      y: {
        stacked,
        beginAtZero: true,
        ticks: {
          maxTicksLimit: 6,
          precision: isRate ? 2 : 0,
          callback: (value) => format(Number(value)),
        },
      },
    },
    plugins: {
      legend: { display: series.length > 1, position: 'bottom', labels: { boxWidth: 12 } },
      tooltip: {
        callbacks: { label: ({ dataset, parsed }) => `${dataset.label}: ${format(parsed.y)}` },
      },
    },
  };
}
