import { activeCharacter } from '../../rules/core/characters.ts';
import { formatClock } from '../../rules/core/clock.ts';
import type { Button } from '../card.ts';
import { sheet } from '../common/sheets.ts';
import type { Feature } from '../mount.ts';
import { pagedMenu, pageOption } from '../paging.ts';
import type { Reply } from '../reply.ts';
import { small } from '../text.ts';
import { level } from './advancements.ts';
import { cast } from './cast.ts';
import { custodianMove } from './custodian.ts';
import { move } from './custom-moves.ts';
import { allMages } from './fields.ts';
import { aspects } from './gradings.ts';
import { askHarm } from './harm.ts';
import { mw } from './kit.ts';
import { askDiscern, askFury, askHelp } from './moves.ts';
import { nexus } from './nexus.ts';
import { npcs } from './npcs.ts';
import { project, time } from './projects.ts';
import { copy, prepare, reveal } from './study.ts';
import { lasting } from './workings.ts';

export const moreButton = (): Button => more.button('More…');

export const steps = (): Button[] => [
  cast.button('Cast'),
  askFury.button('Face Fury'),
  askDiscern.button('Discern'),
  moreButton(),
];

/** Everything that is not one of the three usual rolls, so that no command has to be typed. */
const more = mw.control({
  name: 'mw.more',
  options: { page: pageOption },
  run(seat, { page }): Reply {
    const { state } = seat;
    const { directs, seesSecrets } = seat.actor;
    const plays = activeCharacter(seat) !== undefined;
    const mages = allMages(seat).flatMap(({ id, name, visibility }) =>
      visibility === 'open' ? [{ label: name, value: id }] : [],
    );
    const { items: options, controls } = pagedMenu(mages, page, (label, page) => more.button(label, { page }));
    return {
      title: 'What now?',
      lines: [
        state.world.nexus ? `Your Nexus is ${state.world.nexus.name}.` : 'Your Covent has no Nexus yet.',
        small(`It is ${formatClock(state.table.clock)}.`),
      ],
      controls: [
        plays
          ? [
              sheet.button('Sheet'),
              askHelp.button('Help or Hinder'),
              prepare.button('Prepare'),
              copy.button('Inscribe'),
              level.button('Level Up'),
            ]
          : [],
        [project.button('Projects'), time.button('Take Time'), nexus.button('Nexus')],
        [move.button('Moves'), lasting.button('Durations'), aspects.button('Aspects'), ...(directs ? controls : [])],
        directs
          ? [
              seesSecrets && custodianMove.button('Your move'),
              askHarm.button('Apply Harm'),
              npcs.button('NPCs'),
              reveal.button('Found spell'),
            ]
          : [],
        [directs && sheet.select('mage', { placeholder: 'Open a mage’s sheet', options })],
      ],
    };
  },
});

export const hubFeatures: Feature[] = [more];
