import { fileURLToPath } from 'node:url';
import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Hue } from '../rules/core/glance.ts';

export type Pen = SKRSContext2D;
type Skia = typeof import('@napi-rs/canvas');

export interface Picture {
  name: string;
  data: Buffer;
  /** Alt text. */
  description: string;
}

/** Pictures are laid out at about the width that a phone shows them, so a size here is the size that people see. */
const WIDTH = 340;
const MARGIN = 16;
const SCALE = 2.5;

export const INK = { text: '#f4f2fa', muted: '#aaa6bf', line: '#45425c', well: '#ffffff12', panel: '#1b1a28' };

export const HUES: Record<Hue, { light: string; base: string; dark: string }> = {
  red: { light: '#ff9d9d', base: '#e5484d', dark: '#7d1a22' },
  green: { light: '#8fe8b6', base: '#30a46c', dark: '#124d33' },
  blue: { light: '#9cc3ff', base: '#3e82f7', dark: '#183b85' },
  purple: { light: '#d2b0ff', base: '#9b5de5', dark: '#4a2180' },
  gold: { light: '#ffe29a', base: '#e2b13c', dark: '#7a5610' },
  black: { light: '#a9a6ba', base: '#26252e', dark: '#050507' },
  white: { light: '#ffffff', base: '#e4e3ec', dark: '#8f8ca3' },
};

const FONTS = { text: 'Inter-Medium', bold: 'Inter-Bold', title: 'Vollkorn-Bold' };
export type Font = keyof typeof FONTS;
export const fontOf = (font: Font, size: number): string => `${size}px "${FONTS[font]}", "${FONTS.bold}"`;

let loading: Promise<Skia> | undefined;

/** The library takes tens of megabytes, which a bot that only rolls dice never has to spend. */
export function skia(): Promise<Skia> {
  loading ??= import('@napi-rs/canvas').then((library) => {
    for (const name of Object.values(FONTS)) {
      const path = fileURLToPath(new URL(`../../assets/fonts/${name}.woff2`, import.meta.url));
      if (!library.GlobalFonts.registerFromPath(path, name)) throw new Error(`The font ${path} could not be loaded`);
    }
    return library;
  });
  return loading;
}

/** A horizontal strip of a picture, drawn with its own top at zero. */
export interface Strip {
  height: number;
  draw(pen: Pen): void;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function fillBox(
  pen: Pen,
  { x, y, width, height }: Box,
  radius: number | number[],
  fill: Pen['fillStyle'],
): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fillStyle = fill;
  pen.fill();
}

export function outline(pen: Pen, color: string, width = 1): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.stroke();
}

export function rule(pen: Pen, from: [number, number], to: [number, number], color: string, width = 1): void {
  pen.beginPath();
  pen.moveTo(...from);
  pen.lineTo(...to);
  outline(pen, color, width);
}

/** The panel is opaque and has an edge, so that it reads the same on Discord's dark and light themes. */
function drawPanel(pen: Pen, height: number, hue: Hue): void {
  const box = { x: 0.5, y: 0.5, width: WIDTH - 1, height: height - 1 };
  const glow = pen.createLinearGradient(0, 0, 0, 130);
  glow.addColorStop(0, `${HUES[hue].base}55`);
  glow.addColorStop(1, `${HUES[hue].base}00`);
  fillBox(pen, box, 14, INK.panel);
  outline(pen, INK.line);
  fillBox(pen, { ...box, height: Math.min(box.height, 130) }, 14, glow);
}

/** `layOut` gets a pen to measure text with. Compressing, which takes longest, is done off the main thread. */
export async function paint(hue: Hue, layOut: (pen: Pen) => Strip[]): Promise<Buffer> {
  const { createCanvas, PngFilter } = await skia();
  const strips = layOut(createCanvas(1, 1).getContext('2d')).filter(({ height }) => height > 0);
  const gap = 12;
  const height = Math.ceil(strips.reduce((sum, strip) => sum + strip.height + gap, 2 * MARGIN - gap));
  const canvas = createCanvas(WIDTH * SCALE, Math.ceil(height * SCALE));
  const pen = canvas.getContext('2d');
  pen.scale(SCALE, SCALE);
  drawPanel(pen, height, hue);
  pen.translate(MARGIN, MARGIN);
  pen.lineCap = 'round';
  pen.fontVariantNumeric = 'lining-nums';
  for (const strip of strips) {
    strip.draw(pen);
    pen.translate(0, strip.height + gap);
  }
  // A quarter of the default's time, for a tenth more bytes.
  return canvas.encode('png', { compressionLevel: 3, filters: PngFilter.Up });
}

/** The width that strips have to draw in. */
export const INNER = WIDTH - 2 * MARGIN;
