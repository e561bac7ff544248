// A message's menu. A native select picks an option at End, Home or a letter, and here a pick is a move.

import { activate, element } from "./dom.js";
import { unsettle } from "./steady.js";

/** @import { MenuOption } from "./api.js" */

const PAGE = 8;
/** Letters typed within this time of each other spell one word. */
const TYPING_MILLISECONDS = 700;

let made = 0;

export class Menu {
  #options;
  #pick;
  #button;
  #items;
  #list;
  /** The option that Enter would pick. None is at first, so that a second Enter picks nothing. */
  #active = -1;
  #typed = { text: "", at: -Infinity };

  /**
   * @param {{placeholder: string, options: MenuOption[], disabled: boolean}} menu
   * @param {(value: string) => void} pick
   */
  constructor({ placeholder, options, disabled }, pick) {
    const id = `menu-${++made}`;
    this.#options = options;
    this.#pick = pick;
    this.#items = options.map(({ label, description }, index) => {
      const properties = { id: `${id}-${index}`, role: "option", onclick: () => this.#choose(index) };
      return element("li", properties, label, description && element("span", {}, description));
    });
    this.#list = element("ul", {
      id,
      className: "choices",
      role: "listbox",
      ariaLabel: placeholder,
      tabIndex: -1,
      hidden: true,
    });
    this.#list.append(...this.#items);
    // The focus stays on the button, whose blur closes the list.
    this.#list.addEventListener("mousedown", (event) => event.preventDefault());

    const properties = { role: "combobox", ariaLabel: placeholder, ariaExpanded: "false", disabled };
    this.#button = element("button", { type: "button", ...properties }, placeholder);
    this.#button.setAttribute("aria-controls", id);
    this.#button.addEventListener("click", () => this.#show(this.#list.hidden));
    this.#button.addEventListener("keydown", (event) => this.#onKey(event));
    // Firefox would click the button at the end of a space.
    this.#button.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
    this.#button.addEventListener("blur", () => this.#show(false));
    this.node = element("div", { className: "menu" }, this.#button, this.#list);
  }

  /** @param {boolean} isOpen */
  #show(isOpen) {
    if (this.#list.hidden !== isOpen) return;
    this.#list.hidden = !isOpen;
    this.#button.ariaExpanded = String(isOpen);
    this.#activate(-1);
    if (!isOpen) return;
    this.#button.focus({ preventScroll: true });
    // The list floats, so that nothing else moves, on the side of the button that has more room.
    const view = (this.node.closest("main") ?? document.body).getBoundingClientRect();
    const { top, bottom } = this.#button.getBoundingClientRect();
    const [above, below] = [top - view.top, view.bottom - bottom];
    this.#list.classList.toggle("above", above > below);
    this.#list.style.setProperty("--room", `${Math.max(above, below)}px`);
    unsettle();
  }

  /** @param {number} index */
  #choose(index) {
    this.#show(false);
    this.#pick(this.#options[index].value);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.ctrlKey || event.metaKey) return;
    const { key } = event;
    const isTyping = event.timeStamp - this.#typed.at < TYPING_MILLISECONDS && this.#active >= 0;
    const last = this.#items.length - 1;
    /** @type {Record<string, number>} */
    const targets = {
      ArrowDown: this.#active + 1,
      ArrowUp: this.#active < 0 ? last : this.#active - 1,
      PageDown: this.#active + PAGE,
      PageUp: this.#active - PAGE,
      Home: 0,
      End: last,
    };
    if (key === "Escape") {
      this.#show(false);
    } else if (key === "Enter" || (key === " " && !isTyping)) {
      if (this.#active >= 0 && !event.repeat) this.#choose(this.#active);
      else if (!event.repeat) this.#show(true);
    } else if (key in targets) {
      this.#show(true);
      this.#activate(Math.min(Math.max(targets[key], 0), last));
    } else if (key.length === 1) {
      this.#show(true);
      const text = (isTyping ? this.#typed.text : "") + key.toLowerCase();
      this.#typed = { text, at: event.timeStamp };
      const found = this.#options.findIndex(({ label }) => label.toLowerCase().startsWith(text));
      if (found >= 0) this.#activate(found);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {number} index */
  #activate(index) {
    this.#active = index;
    activate(this.#button, this.#items, index);
  }
}
