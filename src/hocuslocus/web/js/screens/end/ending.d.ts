// What the end screen and its parts know of each other.

import type { Moment, Wings } from "../room/scene.js";

export interface Ending {
  moment: Moment;
  wings: Wings;
  /** The part's own place on the screen. It takes no room while it is empty. */
  slot: HTMLElement;
  /** Each seat's row of cards, or the team's one. */
  rows: HTMLElement[];
}
