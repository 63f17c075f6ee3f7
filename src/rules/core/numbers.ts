export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));
