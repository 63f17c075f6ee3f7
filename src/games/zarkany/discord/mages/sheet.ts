import type { Card } from '../../../../discord/cards/card.ts';
import { join, md, small } from '../../../../discord/cards/text.ts';
import { formatClock, formatSpan } from '../../../../rules/core/clock.ts';
import { mayActFor } from '../../../../rules/core/knowing.ts';
import type { TableView } from '../../../../rules/core/play.ts';
import { capital } from '../../../../rules/core/words.ts';
import { libraryFor } from '../../rules/mages/corrections.ts';
import { glance } from '../../rules/mages/glance.ts';
import { grows, pointsToRise } from '../../rules/mages/growth.ts';
import { trailFor, whereabouts } from '../../rules/places/travel.ts';
import { describePoints } from '../../rules/siphoning/sevens.ts';
import { hasSource, siphonDelay } from '../../rules/siphoning/siphon.ts';
import { foliaOf, spellsOf } from '../../rules/spells/folia.ts';
import type { Mage, Spot, Zarkany } from '../../rules/state.ts';
import { searchButton } from '../places/search.ts';
import { visitButton } from '../places/travel.ts';
import { siphonButton } from '../routes.ts';
import { castButton } from '../spells/cast.ts';
import { BEAD, lasting } from '../words.ts';
import { folioMenu, sheetTools } from './corrections.ts';

const spotName = ({ name, secret }: Spot): string => (secret ? `🔒 ${name}` : name);

function teachable(view: TableView<Zarkany>, { sheet }: Mage): string[] {
  const known = foliaOf(sheet).map(({ name }) => name);
  const names = libraryFor(view).map(({ name }) => name);
  return sheet.level > 0 && !sheet.dead ? names.filter((name) => !known.includes(name)) : [];
}

export function sheetCard(view: TableView<Zarkany>, mage: Mage): Card {
  const { sheet } = mage;
  const { subtitle, hue, conditions } = glance(view.state, mage);
  const here = whereabouts(view, mage);
  const earlier = trailFor(view, mage).filter(({ id }) => id !== here?.id);
  const delay = siphonDelay(view, mage);
  const spells = spellsOf(sheet).map(
    ({ name, color, text, minutes }) => md`${BEAD[color]} ${join([md`**${name}**`, `${text}${lasting(minutes)}`])}`,
  );
  const args = { mage: mage.id };
  const inPlay = !mage.retired && !sheet.dead;
  const playable = inPlay && mayActFor(view.actor, mage);
  const nowhere = playable && !hasSource(view, mage);
  const price = inPlay && grows(view.state, sheet) && pointsToRise(sheet);
  return {
    title: mage.name,
    hue,
    lines: [
      subtitle,
      sheet.ambition !== '' && md`*${sheet.ambition}*`,
      '',
      !sheet.dead && md`Holds **${describePoints(sheet)}**.`,
      sheet.blue + sheet.red > 0 && small(`They fade in ${formatSpan(sheet.minutesLeft)}.`),
      conditions.length > 0 && `${capital(conditions.join(' · '))}.`,
      inPlay &&
        (delay
          ? `Can next siphon on ${formatClock(delay.until)}.`
          : nowhere
            ? 'Knows of no place to siphon at.'
            : 'Can siphon now.'),
      price
        ? small(`Has siphoned ${sheet.experience} of the ${price} points that lead to level ${sheet.level + 1}.`)
        : undefined,
      here && md`At **${spotName(here)}**.`,
      earlier.length > 0 && small(`Earlier today: ${earlier.map(spotName).join(', ')}.`),
      '',
      ...spells,
    ],
    controls: [
      playable ? [nowhere ? searchButton(mage.id) : siphonButton(args), castButton(args), visitButton('Go', args)] : [],
      view.actor.directs ? [folioMenu(mage, teachable(view, mage)), ...sheetTools(mage)] : [],
    ],
  };
}
