import { z } from 'zod';
import { idSchema } from '../../../rules/core/names.ts';
import { nameSchema } from '../../../rules/core/words.ts';
import type { Button } from '../../cards/card.ts';
import { lookupOption } from '../../routing/options.ts';
import { route } from '../../routing/route.ts';

export const stepOption = z.int().min(0);

/** A button gives only the first of the command's options. */
export const startRoute = route('adventure start', { story: lookupOption.optional() });
export const nextPartRoute = route('adventure.next', { ending: idSchema });
export const joinRoute = route('adventure.join', {});
export const takeRoute = route('adventure.take', { pregen: nameSchema });
export const swapRoute = route('adventure.swap', { story: lookupOption });
export const helpRoute = route('adventure.help', {});

export const again = (): Button => startRoute.button('Another adventure', {}, { tone: 'primary' });
/** Where an ending leads: to the story that follows, if it names one, or else to anything. */
export const onward = (story: string | undefined, ending: string): Button[] =>
  story === undefined
    ? [again()]
    : [
        nextPartRoute.button('Play the next part', { ending }, { emoji: '📖', tone: 'primary' }),
        { ...again(), tone: undefined },
      ];
export const helpButton = (): Button => helpRoute.button('Help', {}, { emoji: '❓' });
