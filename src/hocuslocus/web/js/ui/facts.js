// What the engine says of the game, so that the page need know no rules. See rooms/facts.py.

/**
 * @type {{objects: string[], places: string[], ways: string[], stealing: string[], helps: string[], avatars: number[], boards: number[][]}}
 * `boards` has the sizes on offer to one player, to two, and so on.
 */
export const FACTS = JSON.parse(document.documentElement.dataset.facts ?? "{}");

export const MOST_SEATS = FACTS.boards.length;
