/* Who may use what, written down from the manual and not read from the handlers, so that a wrong role there fails. */

/**
 * `judge` is whoever directs, and a player too where the dice rule. `party` is someone whom an open question is about,
 * or a human god.
 */
export type Right =
  'anyone' | 'director' | 'god' | 'host' | 'host or manager' | 'judge' | 'party' | 'party or director';

const HANDLERS: Partial<Record<Right, string>> = {
  host: `table link, table unlink, table reopen, table deputy`,
  'host or manager': `table handover, table.takeover, table close, table delete, table.erase`,
  god: `
    god away,
    god difficulty, god screen, screen.page, screen.clear, god monster, monster.forget,
    backlash.change, backlash.swap, backlash.write, backlash.written, adventure idea,
    aw.dictate, aw.terms,
    custodian move, mw.ideas, mw.soft, mw.npc.edit, mw.npc.reveal`,
  director: `
    settings.post, settings.choose, settings.set, session start, session end, time pass, time until, god scene,
    god downtime, table schedule add, table schedule pause, table schedule resume, table schedule remove, table panel,
    Add words, words.add, previously,
    table export, table kick, mage delete, mage.delete, pending.cancel, pending.holdups,
    prep add, prep edit, prep remove, prep list, prep reveal, prep import, prep export, prep.page, prep.open, prep.new,
    prep.save, prep.drop, prep.show, prep.fight, prep.preview, prep.doubt, prep.take, prep.cancel,
    bag fill, node create, node edit, node remove, god set, god punish, god decree, god xp, god hurt, god condition,
    fight start, fight add, fight remove, fight skip, fight shade, fight end, fight.foes, item grant,
    fight effect, effect.ask, effect.set,
    storyteller teach, storyteller paradigm, storyteller call, storyteller prepare, storyteller trigger,
    storyteller damage, storyteller heal, storyteller set, storyteller quality, storyteller screen,
    aw.calling, aw.call, aw.saved, aw.triggering, aw.trigger, aw.forget,
    custodian tick, custodian spell, custodian grade, custodian npc, custodian set, mw.move.ask, mw.move.save,
    mw.move.drop, mw.nexus.offer, mw.nexus.tags, mw.nexus.tag, mw.grade, mw.row, mw.row.save, mw.rows.reset,
    mw.npc.ask, mw.npc.dismiss, mw.npcs,
    referee reveal, referee set, referee folio, referee accident, referee place, zk.new, zk.change, zk.edit`,
  judge: `
    oracle,
    custodian harm, custodian condition, custodian armor, custodian bonus, custodian conduit, mw.harm, mw.harm.deal,
    mw.replace`,
  anyone: `
    table start, table show, table settings, table schedule list, table import, table.claim, table.unclaimed,
    table.thread, request.answer,
    mage create, mage pregen, mage.pregens, mage edit, mage switch, mage list, mage.page, mage retire, mage give,
    mage portrait, mage export, mage import, import.ask, import.rename, import.replace, import.read, sheet, sheet.show,
    time show, time.wait, answer, read, form.reopen, pending, pending.page, pending.answer, pings, undo, undo.preview, undo.confirm,
    roll, roll.again, roll.reveal, rolls save, rolls.replace, rolls.roll, rolls list, rolls.page, rolls delete,
    odds, odds.show, stats, stats.die, stats.show, history, history.page, history.read, help, help.index,
    safety, safety.list, safety.add, safety.retract, safety.remove, safety.clearing, safety.clear,
    say, say.open, say.correct, say.delete, Cast this, whisper, whisper.answer, whisper.retract,
    journal, journal.list, journal.found, journal.write, journal.delete,
    gear add, gear give, gear list, gear drop, gear.page, gear.pick, gear.move, mage describe, mage.described,
    privacy, privacy.export, privacy.ask, privacy.erase,
    adventure import, adventure list, adventure export, adventure remove, adventure template, stories.page, stories.remove,

    cast, pick.challenge, pick.color, pick.toggle, pick.extras, pick.target, pick.targets, pick.describe, pick.effect, pick.peek,
    pick.spend, cleanse, attempt, attempt.ask, attempt.sent, recharge, recharge.menu, bag draw, bag show, node list, node.page,
    build.choose, build.describe, build.finish, edit.story, edit.story!, edit.magic, edit.magic!, edit.ban,
    fight show, fight.more, fight.turn, attack, attack.mundane, heal, defense, stunt, stunt.speedball, stunt.hurry,
    showdown, showdown.rival, showdown.bid, item list, item.handle, item use, item give, item refill, item drop,
    item craft, item work, craft.adjust, craft.words, craft.worded, craft.propose, advance, advance.menu,
    adventure start, adventure show, adventure quit, adventure.take, adventure.make, adventure.join, adventure.leave,
    adventure.end, adventure.cast, adventure.mundane, adventure.insight, adventure.raise, adventure.help,
    adventure.without, adventure.swap, adventure.next, adventure.else, adventure.deed,
    story.choose, story.idea, story.withdraw, story.cast, story.accept,

    awakened roll, awakened cast, awakened join, awakened charge, awakened rest, awakened technique, aw.roll, aw.rolling, aw.cast,
    aw.casting, aw.devising, aw.devise, aw.hurt, aw.hurting, aw.turn, aw.skills, aw.typed, aw.type, aw.take, aw.quality, aw.named,
    aw.name, aw.finish, aw.restart, aw.charges, aw.reword, aw.odds,

    mageworld cast, mageworld fury, mageworld discern, mageworld help, mageworld move, mageworld lasting,
    mageworld prepare, mageworld inscribe, mageworld project, mageworld time, mageworld level, mageworld nexus,
    mageworld aspects, mw.spell, mw.aspect, mw.boons, mw.boons.set, mw.cast, mw.fury, mw.stand, mw.help, mw.aim,
    mw.apply, mw.dismiss, mw.prepare, mw.lessons, mw.project.ask, mw.project.begin, mw.project.edit, mw.project.revise,
    mw.project.mark, mw.project.drop, mw.phylactery, mw.phylactery.set, mw.rise, mw.nexus.ask, mw.nexus.found,
    mw.nexus.question, mw.nexus.answer, mw.precedents, mw.mend, mw.reap, mw.bonus.end, mw.backup, mw.build,
    mw.build.ask, mw.build.words, mw.build.finish, mw.edit, mw.more, mw.discern, mw.helping, mw.answers,

    zarkany siphon, zarkany cast, zarkany places, zarkany share, zarkany search, zarkany visit, zk.dice, zk.roll,
    zk.search, zk.finish,
    zk.spell, zk.portal, zk.describe, zk.places, zk.share, zk.where, zk.elsewhere, zk.train, zk.name, zk.named, zk.join, zk.reword`,
};

export const RIGHT_TO = new Map<string, Right>(
  Object.entries(HANDLERS).flatMap(([right, names]) => names.split(',').map((name) => [name.trim(), right])),
);

/** By the kind of question: who may give each answer, named by its key or the key's first word, and under `else` all the others. */
export const RIGHT_TO_ANSWER: Record<string, Record<string, Right>> = {
  'time asked': { deny: 'party or director', else: 'director' },
  story: { allow: 'director', else: 'party' },
  approach: { else: 'party' },
  handful: { else: 'party' },
  obstacle: { else: 'anyone' },
  import: { decline: 'party or director', else: 'director' },

  ruling: { withdraw: 'party', else: 'god' },
  challenge: { else: 'god' },
  vision: { else: 'party' },
  stakes: { withdraw: 'party', go: 'party', success: 'god', failure: 'god', else: 'judge' },
  favor: { stand: 'party or director', else: 'anyone' },
  trades: { else: 'party' },
  showdown: { else: 'party' },
  fight: { foes: 'director', else: 'party' },
  adventure: { indulge: 'party or director', resist: 'party or director', else: 'party' },
  strike: { else: 'party' },
  craft: { agree: 'party', allow: 'director', decline: 'party or director', else: 'god' },
  advance: { decline: 'party or director', else: 'director' },

  call: { else: 'party' },
  result: { else: 'party' },
  breaking: { need: 'god', else: 'party' },
  circle: { join: 'anyone', else: 'party' },
  lesson: { decline: 'party or director', else: 'director' },
  newcomer: { back: 'party or director', else: 'director' },

  'open roll': {
    accept: 'party or director',
    allow: 'god',
    strike: 'god',
    grade: 'god',
    help: 'anyone',
    hinder: 'anyone',
    else: 'party',
  },
  consequence: { offer: 'god', others: 'god', narrate: 'god', else: 'party' },
  working: { else: 'party or director' },
  questions: { else: 'party' },
  'time proposed': { 'not yet': 'party or director', else: 'director' },
  labor: { else: 'party' },
  premises: { else: 'anyone' },

  doom: { die: 'party or director', else: 'director' },
  search: { else: 'god' },
  sevens: { else: 'party' },
};

/** The only ways in which a player may change the sheet of another player's character. */
export const REACHES_OTHERS = [
  'mageworld help',
  'attack',
  'heal',
  'item give',
  'gear give',
  'gear.move',
  'pick.spend',
  'mw.apply',
  'mw.helping',
  'mage give',
  'time.wait',
  'adventure.next',
  'zk.finish',
];
