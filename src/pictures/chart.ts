import type { Hue } from '../rules/core/glance.ts';
import { clamp } from '../rules/core/numbers.ts';
import { fillBox, HUES, INK, INNER, type Pen, type Picture, paint, rule, type Strip } from './easel.ts';
import { widthOf, write } from './lettering.ts';

interface Bar {
  label: string;
  value: number;
  /** The value in words, shown over the bar where there is room. */
  text: string;
  /** A value to compare with, drawn as a line across the bar. */
  mark?: number;
  faded?: boolean;
}

export interface Chart {
  title: string;
  caption: string;
  hue: Hue;
  bars: Bar[];
  /** What the marks mean. */
  key?: string;
  /** Alt text. */
  description: string;
}

const PLOT = 120;
const HEADROOM = 16;
const SMALL = { size: 11, align: 'center' } as const;

const heading = ({ title, caption }: Chart): Strip => ({
  height: 38,
  draw(pen) {
    write(pen, title, 0, 9, { font: 'bold', size: 19, least: 13, width: INNER });
    write(pen, caption, 0, 31, { size: 12, least: 11, color: INK.muted, width: INNER });
  },
});

function plot({ bars, hue }: Chart): Strip {
  const slot = Math.min(INNER / bars.length, 64);
  const middleOf = (index: number): number => INNER / 2 + (index + 0.5 - bars.length / 2) * slot;
  const tallest = Math.max(...bars.map(({ value }) => value));
  const top = Math.max(tallest, ...bars.map(({ mark = 0 }) => mark));
  const floor = HEADROOM + PLOT;
  const yOf = (value: number): number => floor - (value / top) * PLOT;
  /** How many slots the widest of these needs. */
  const span = (pen: Pen, texts: string[]): number =>
    Math.ceil((Math.max(...texts.map((text) => widthOf(pen, text, SMALL))) + 3) / slot);
  const within = (pen: Pen, text: string, x: number): number => {
    const overhang = widthOf(pen, text, SMALL) / 2 - 10;
    return clamp(x, overhang, INNER - overhang);
  };

  return {
    height: floor + 17,
    draw(pen) {
      const fill = pen.createLinearGradient(0, HEADROOM, 0, floor);
      fill.addColorStop(0, HUES[hue].light);
      fill.addColorStop(1, HUES[hue].base);
      const labelEvery = span(
        pen,
        bars.map(({ label }) => `${label} `),
      );
      const roomy =
        span(
          pen,
          bars.map(({ text }) => text),
        ) === 1;
      const peak = bars.findIndex(({ value }) => value === tallest);
      bars.forEach(({ label, value, text, mark, faded }, index) => {
        const [x, width] = [middleOf(index), slot * 0.78];
        const height = value > 0 ? Math.max(1, floor - yOf(value)) : 0;
        fillBox(pen, { x: x - width / 2, y: floor - height, width, height }, [3, 3, 0, 0], faded ? '#5b5876' : fill);
        if (mark !== undefined) {
          rule(pen, [x - slot * 0.42, yOf(mark)], [x + slot * 0.42, yOf(mark)], INK.panel, 4);
          rule(pen, [x - slot * 0.42, yOf(mark)], [x + slot * 0.42, yOf(mark)], INK.text, 2);
        }
        if (roomy || index === peak) write(pen, text, within(pen, text, x), yOf(Math.max(value, mark ?? 0)) - 9, SMALL);
        if (index % labelEvery === 0)
          write(pen, label, within(pen, label, x), floor + 12, { ...SMALL, color: INK.muted });
      });
      rule(pen, [0, floor], [INNER, floor], INK.line);
    },
  };
}

const legend = (key: string): Strip => ({
  height: 9,
  draw(pen) {
    rule(pen, [1, 4], [17, 4], INK.text, 2);
    write(pen, key, 24, 4, { size: 11, color: INK.muted, width: INNER - 24 });
  },
});

/** A bar for a chance from 0 to 1. */
export function chanceBar(label: string, chance: number): Bar {
  const percent = Math.round(chance * 100);
  const text = percent === 0 && chance > 0 ? '<1%' : percent === 100 && chance < 1 ? '>99%' : `${percent}%`;
  return { label, value: chance, text };
}

export async function drawChart(chart: Chart): Promise<Picture> {
  const data = await paint(chart.hue, () => [heading(chart), plot(chart), ...(chart.key ? [legend(chart.key)] : [])]);
  return { name: 'chart.png', data, description: chart.description };
}
