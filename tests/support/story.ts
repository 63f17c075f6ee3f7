import { startAdventure } from '../../src/rules/adventure/lobby.ts';
import { choose } from '../../src/rules/adventure/story/choices.ts';
import { owedTurn } from '../../src/rules/adventure/story/owing.ts';
import { storyOf } from '../../src/rules/adventure/story/state.ts';
import { tellTurn } from '../../src/rules/adventure/story/turns.ts';
import type { Game } from '../../src/rules/core/game.ts';
import type { Shape } from '../../src/rules/core/state.ts';
import { Player } from '../../src/stories/ink/play.ts';
import { readStory } from '../../src/stories/ink/read.ts';
import { formatMistake } from '../../src/stories/source.ts';
import { ANN, type RuleTable } from './rules.ts';

/** Compiles a story for a game. `take` plays one of its turns, as `rehearse` asks. */
export function loadStory(game: Game, source: string) {
  const reading = readStory({ bytes: Buffer.from(source), name: 'tale.ink', games: [game] });
  if ('mistakes' in reading) throw new Error(reading.mistakes.map(formatMistake).join('\n'));
  const { heading, hash, compiled } = reading.story;
  const player = new Player(compiled);
  return { edition: { ...heading, hash, imported: false }, player, take: (turn) => player.take(turn) };
}

/** Ann offers a story, `gather` lets the others join, and the party sets out and reaches the first choice. */
export function playStory<S extends Shape, Table extends RuleTable<S>>(
  table: Table,
  source: string,
  gather: () => unknown,
) {
  const { edition, take } = loadStory(table.game, source);
  const data = () => storyOf(table.state).data;
  /** Plays the turn that is owed. */
  function tell() {
    const { story, step, turn } = owedTurn(table.state);
    return table.act('bot', tellTurn, { story: story.id, step, result: take(turn) });
  }
  table.act(ANN, startAdventure, { edition });
  gather();
  table.answer(ANN, 'set out');
  tell();
  return {
    table,
    data,
    tell,
    take: (member = ANN, choice = 0, idea = {}) => table.act(member, choose, { step: data().step, choice, ...idea }),
    outcome: () => data().owed?.variables.outcome,
  };
}
