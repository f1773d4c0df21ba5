// A head start for a seat: marbles that begin in its jail, or one in Start.

import { field, h, select } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { COLOURS } from "./cross.js";

const [NONE, IN_START] = ["none", "start"];
const MOST_IN_JAIL = 3;

export class HeadStarts {
  constructor() {
    /** @type {Record<string, string>} */
    const choices = { [NONE]: "None", [IN_START]: "A marble in Start" };
    for (let n = 1; n <= MOST_IN_JAIL; n++)
      choices[`jail ${n}`] = `${counted(n, "marble")} in jail`;
    this.selects = Object.fromEntries(
      Object.entries(COLOURS).map(([seat, { name }]) => [
        seat,
        select(choices, NONE, { "aria-label": `Head start for ${name}` }),
      ]),
    );
    const fields = Object.entries(this.selects).map(([seat, own]) =>
      field(COLOURS[seat].name, own),
    );
    this.element = h("details", {}, h("summary", {}, "Head start"), h("div", "pairs", fields));
  }

  /** The option `position`. Throws if a seat would have nothing left to do. @param {string[]} seats @param {number} marbles */
  read(seats, marbles) {
    const given = seats.filter((seat) => this.selects[seat].value !== NONE);
    const holes = given.map((seat) => {
      const { value } = this.selects[seat];
      const jailed = Number(value.split(" ")[1]);
      if (jailed >= marbles) {
        this.element.open = true;
        this.selects[seat].focus();
        const most = counted(marbles, "marble");
        throw new Error(
          `Head start for ${COLOURS[seat].name}: with ${most} each, that would win already`,
        );
      }
      // From the far end, where they are in nobody's way.
      return [
        seat,
        value === IN_START ? [0] : Array.from({ length: jailed }, (_, n) => `j${marbles - n}`),
      ];
    });
    return given.length ? Object.fromEntries(holes) : undefined;
  }
}
