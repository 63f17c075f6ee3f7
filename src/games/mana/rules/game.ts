import { sendHome } from '../../../rules/adventure/party.ts';
import { settleAdventure } from '../../../rules/adventure/settle.ts';
import { story } from '../../../rules/adventure/story/story.ts';
import { COMMON_PROMPTS } from '../../../rules/core/common-prompts.ts';
import type { Game } from '../../../rules/core/game.ts';
import { whereMet } from '../../../rules/core/knowing.ts';
import { refuse } from '../../../rules/core/refusal.ts';
import { inSteps } from '../../../rules/core/settling.ts';
import { locks } from './adventure/locks.ts';
import { adventureRules } from './adventure/rules.ts';
import { keepAdventureInSight, sendDesertersHome } from './adventure/settle.ts';
import { settleStakes, stakes } from './casting/attempt.ts';
import { favor, settleFavors } from './casting/favor.ts';
import { challenge, lapseMinimums } from './casting/minimums.ts';
import { ruling, settleRulings } from './casting/ruling.ts';
import { forgetSeer, openVision, settleVisions } from './casting/vision.ts';
import { wake } from './casting/white.ts';
import { fightOf } from './fights/fight.ts';
import { advanceFights, fight, leaveFight, showTrackers } from './fights/rounds.ts';
import { settleShowdowns, showdown } from './fights/showdown.ts';
import { strike } from './fights/strikes.ts';
import { craftApproval } from './items/crafting.ts';
import { leaveWork } from './items/work.ts';
import { adventure } from './jobs/prompt.ts';
import { advanceApproval } from './mages/advance.ts';
import { sheetFile } from './mages/file.ts';
import { glance } from './mages/glance.ts';
import { isMage, magesOf, partyMages, roomIn, showStanding } from './mages/mages.ts';
import { PREGENS } from './mages/pregens.ts';
import { sheetSchema } from './mages/sheet.ts';
import { staging } from './staging.ts';
import { bagSchema, type Mana, minimumSchema, nodeDataSchema, settingsSchema, worldSchema } from './state.ts';
import { drawForStory, refillBag } from './supply/bag.ts';
import { deal, drawFor, startSession } from './supply/deal.ts';
import { settleTrades, trades } from './supply/trades.ts';
import { moveIn, moveTo } from './supply/travel.ts';
import { veil, whyUnsound } from './table-file.ts';
import { passTime } from './time.ts';

export const mana: Game<Mana> = {
  id: 'mana',
  name: 'Mana',
  words: { god: 'god', character: 'mage', node: 'node' },
  schemas: {
    sheet: sheetSchema,
    node: nodeDataSchema,
    secret: minimumSchema,
    bag: bagSchema,
    world: worldSchema,
    settings: settingsSchema,
  },
  prompts: [
    ...COMMON_PROMPTS,
    challenge,
    ruling,
    openVision,
    stakes,
    favor,
    trades,
    fight,
    strike,
    showdown,
    craftApproval,
    advanceApproval,
    adventure,
    story,
  ],
  pregens: PREGENS,
  file: sheetFile,
  routines: [
    {
      key: 'draw',
      label: 'A draw for every mage',
      run(play) {
        for (const mage of partyMages(play.state)) if (roomIn(mage.sheet) > 0) drawFor(play, mage, 1);
      },
    },
    { key: 'story', label: 'A draw for the story', harmless: true, run: (play) => drawForStory(play, { count: 1 }) },
  ],
  byPost: { anyOrder: true, volleys: true },
  staging,
  adventure: adventureRules,
  glance,
  startSession,
  passTime,

  join(play, character, fresh) {
    if (!isMage(character)) return;
    for (const item of character.sheet.items) item.id = play.id();
    moveIn(play, character);
    if (fresh || character.sheet.undealt) deal(play, character);
    else showStanding(play, character);
  },
  leave(play, character) {
    const one = fightOf(play.state, character);
    if (one && !isMage(character)) refuse(`${character.name} is in a fight. /fight remove takes it out.`);
    if (one) leaveFight(play, one, character);
    if (isMage(character)) {
      leaveWork(play, character);
      forgetSeer(play.state, character);
      sendHome(play, character);
    }
  },
  whyNotPlay: (creature) =>
    isMage(creature) ? undefined : `${creature.name} is a monster, and only a mage can have a player.`,
  endScene(play, isOver, isIn) {
    lapseMinimums(play, isIn);
    favor.closeAll(play, isOver);
    for (const mage of whereMet(play, magesOf(play.state).filter(isIn))) wake(play, mage);
  },
  move(play, characters, node) {
    for (const mage of characters.filter(isMage)) moveTo(play, mage, node);
  },
  downtime(play, _, node) {
    for (const mage of partyMages(play.state)) {
      moveTo(play, mage, node);
      mage.sheet.staying = !node?.data.anti;
    }
  },
  settingChanged(play, key) {
    if (key === 'bag') refillBag(play.state);
  },
  settle: inSteps([
    settleRulings,
    settleShowdowns,
    sendDesertersHome,
    // Before the fights, since a funk that is slept off at once must not lose one, and Wrath may end one.
    settleAdventure,
    advanceFights,
    settleFavors,
    settleStakes,
    settleVisions,
    settleTrades,
    showTrackers,
    keepAdventureInSight,
  ]),
  veil,
  whyUnsound,
  ...locks,
  busyWith: (state) => (fight.all(state).length > 0 ? 'a fight' : locks.busyWith(state)),
};
