// The people in a room, as this device knows them.

/** @import { Character } from "../characters.js" */
/** @import { Session } from "../saved.js" */
/** @import { Seat } from "../wire.js" */

export class Company {
  /** @type {number | undefined} */
  device;
  /** @type {number[] | undefined} The devices connected now, once the server has said. */
  here;
  /** @type {Seat[]} */
  seats = [];

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  /** @param {Seat[]} seats */
  seat(seats) {
    this.seats = seats;
    // Seats shift in a lobby, but an avatar stays with its person.
    const own = seats.filter(({ device }) => this.isThis(device));
    const named = own.map(({ avatar }, index) => [avatar, this.session.nicknames[index] ?? ""]);
    if (own.length) this.session.names ??= Object.fromEntries(named);
  }

  /**
   * @param {number} seat
   * @returns {Character}
   */
  character(seat) {
    const { avatar, bot, help, device } = this.seats[seat] ?? {};
    const nickname = this.isThis(device) ? this.session.names?.[avatar ?? 0] : undefined;
    return { avatar, bot, help, nickname };
  }

  /** @param {number | undefined} device */
  isThis(device) {
    return device !== undefined && device === this.device;
  }

  /** @param {number | undefined} device */
  isAway(device) {
    return device !== undefined && this.here?.includes(device) === false;
  }

  /** @param {number} seat */
  isBot(seat) {
    return Boolean(this.seats[seat]?.bot ?? this.seats[seat]?.stand_in);
  }

  /**
   * Whether someone at this device plays the seat.
   * @param {number} seat
   */
  isMine(seat) {
    return this.isThis(this.seats[seat]?.device) && !this.isBot(seat);
  }
}
