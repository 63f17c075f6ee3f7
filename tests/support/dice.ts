/** A small seeded generator (mulberry32) as a die. */
export function seededDice(seed: number) {
  let state = seed >>> 0;
  return (sides: number) => {
    state = (state + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * sides) + 1;
  };
}

/** Dice that fall as told, and then as `otherwise` does. A face that the die cannot show fails the test. */
export function scriptedDice(otherwise: (sides: number) => number) {
  const script: number[] = [];
  const roll = (sides: number) => {
    const face = script.shift() ?? otherwise(sides);
    if (face < 1 || face > sides) throw new Error(`A d${sides} was rolled, and the script says ${face}`);
    return face;
  };
  return { script, roll };
}
