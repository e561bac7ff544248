// The command box, with its hints and suggestions. The emulator, not this, reads the line that is sent.

import { activate, byId, element } from "./dom.js";
import { locale } from "./words.js";

/** @import { Choice, Command, Described, Option, Setup } from "./api.js" */
/** @typedef {{label: string, detail?: string, line: string}} Suggestion What to show, and the line that it leaves. */
/**
 * @typedef {object} Outlet
 * @property {(line: string, file?: File) => Promise<boolean>} send Resolves to whether the line was taken.
 * @property {(line: string) => Promise<Choice[]>} suggest
 */

const [BOOLEAN, USER, CHANNEL, ATTACHMENT] = [5, 6, 7, 11];

export class Composer {
  #form = byId("composer", HTMLFormElement);
  #input = byId("line", HTMLInputElement);
  #picker = byId("file", HTMLInputElement);
  #hints = byId("hints", HTMLElement);
  #list = byId("suggestions", HTMLElement);
  #setup;
  #outlet;
  /** @type {Suggestion[]} */
  #suggestions = [];
  #active = -1;
  /** @type {File | undefined} */
  #file;
  #lastSent = "";

  /**
   * @param {Setup} setup
   * @param {Outlet} outlet
   */
  constructor(setup, outlet) {
    this.#setup = setup;
    this.#outlet = outlet;
    this.#form.addEventListener("submit", () => this.#send());
    this.#form.addEventListener("focusout", ({ relatedTarget }) => {
      if (!(relatedTarget instanceof Node && this.#form.contains(relatedTarget))) this.#close();
    });
    // Pressing a hint must not take the focus from the box.
    this.#hints.addEventListener("mousedown", (event) => event.preventDefault());
    this.#input.addEventListener("input", () => this.#refresh());
    this.#input.addEventListener("click", () => this.#refresh());
    this.#input.addEventListener("keydown", (event) => this.#onKey(event));
    byId("attach", HTMLElement).addEventListener("click", () => this.#picker.click());
    this.#picker.addEventListener("change", () => this.#attach(this.#picker.files?.[0]));
    document.addEventListener("dragover", (event) => event.preventDefault());
    document.addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.#attach(event.dataTransfer.files[0]);
    });
    if (this.#input.value) this.#refresh();
  }

  /** @param {string} line */
  paste(line) {
    this.#input.value = line;
    this.#input.focus();
    this.#input.scrollLeft = this.#input.scrollWidth;
    this.#refresh();
  }

  async #send() {
    const line = this.#input.value.trim();
    if (!line) return;
    this.#close();
    this.#input.value = "";
    this.#lastSent = line;
    const file = this.#file && line.includes(this.#file.name) ? this.#file : undefined;
    if (!(await this.#outlet.send(line, file))) this.#input.value ||= line;
  }

  /** @param {File | undefined} file */
  #attach(file) {
    if (!file) return;
    // A form would escape these characters, and the line would then name another file.
    const { name } = (this.#file = new File([file], file.name.replace(/["\\:\s]/g, "_")));
    this.#picker.value = "";
    const line = this.#input.value.replace(/\sfile:\S*/, "").trim();
    this.paste(`${line.length > 1 ? line : "/solve"} file:${name} `);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    // While an input method composes, Enter and the arrows are its own.
    if (event.isComposing) return;
    const count = this.#suggestions.length;
    const picked = this.#suggestions[event.key === "Tab" ? Math.max(this.#active, 0) : this.#active];
    if (event.key === "Escape") this.#close();
    else if (event.key === "ArrowUp" && !this.#input.value) this.paste(this.#lastSent);
    else if (event.key === "ArrowDown" && count > 0) this.#activate((this.#active + 1) % count);
    else if (event.key === "ArrowUp" && count > 0) this.#activate((Math.max(this.#active, 0) + count - 1) % count);
    else if ((event.key === "Enter" || event.key === "Tab") && !event.shiftKey && picked) this.paste(picked.line);
    else return;
    event.preventDefault();
  }

  async #refresh() {
    const line = this.#input.value;
    const [, name, rest] = /^\s*\/?(\S*)(.*)$/s.exec(line.toLowerCase()) ?? [];
    const command = this.#setup.commands.find((command) => command.name === name);
    if (!command) {
      const fitting = this.#setup.commands.filter((command) => !rest && command.name.startsWith(name));
      this.#showHints(undefined, undefined, []);
      this.#suggest(fitting.map((it) => ({ label: `/${it.name}`, detail: this.#describe(it), line: `/${it.name} ` })));
      this.#activate(name ? 0 : -1);
      this.#hints.hidden = fitting.length === 0;
      return;
    }

    const options = command.options ?? [];
    const labels = [...line.matchAll(/(?<=\s)(\S+?)[:：]/g)].flatMap((match) => {
      const option = options.find(({ name }) => name === match[1].toLowerCase());
      return option ? [{ option, end: match.index + match[0].length }] : [];
    });
    const current = labels.at(-1);
    const unused = options.filter((option) => labels.every((label) => label.option !== option));
    this.#showHints(command, current?.option, unused);

    const word = /\s(\S+)$/.exec(line.toLowerCase())?.[1] ?? "";
    const names = unused
      .filter(({ name }) => word && name.startsWith(word))
      .map((option) => ({
        label: `${option.name}:`,
        detail: this.#describe(option),
        line: `${line.slice(0, -word.length)}${option.name}:`,
      }));
    this.#suggest(names);
    if (!current) return;
    const values = await this.#valuesFor(current.option, line, line.slice(current.end).trimStart().toLowerCase());
    if (this.#input.value !== line || this.#hints.hidden) return;
    const before = line.slice(0, current.end);
    const fresh = values.map(({ name, value }) => ({ label: name, line: `${before}${value} ` }));
    this.#suggest([...names, ...fresh.filter((suggestion) => suggestion.line !== line)]);
  }

  /**
   * @param {Option} option
   * @param {string} line
   * @param {string} typed
   * @returns {Promise<Choice[]>}
   */
  async #valuesFor(option, line, typed) {
    if (option.autocomplete) return this.#outlet.suggest(line);
    const { people, channels, bot } = this.#setup;
    /** @type {Record<number, string[]>} */
    const byType = {
      [BOOLEAN]: ["true", "false"],
      [USER]: [...people, bot].map(({ name }) => `@${name}`),
      [CHANNEL]: channels.map(({ name }) => `#${name}`),
    };
    const listed = (option.choices ?? []).map((it) => ({
      ...it,
      name: it.name_localizations?.[locale] ?? it.name,
    }));
    const plain = (byType[option.type] ?? []).map((value) => ({ name: value, value }));
    return [...listed, ...plain].filter(({ value }) => value.toLowerCase().includes(typed));
  }

  /**
   * @param {Command | undefined} command
   * @param {Option | undefined} current
   * @param {Option[]} unused
   */
  #showHints(command, current, unused) {
    const subject = current ?? command;
    const title = element("b", {}, current ? `${current.name}: ` : `/${command?.name} `);
    byId("hint", HTMLElement).replaceChildren(...(subject ? [title, this.#describe(subject)] : []));
    const chips = unused.map((option) => {
      const onclick = () =>
        option.type === ATTACHMENT
          ? this.#picker.click()
          : this.paste(`${this.#input.value.trimEnd()} ${option.name}:`);
      return element("button", { type: "button", title: this.#describe(option), onclick }, option.name);
    });
    byId("options", HTMLElement).replaceChildren(...chips);
    this.#hints.hidden = false;
  }

  /** @param {Suggestion[]} suggestions */
  #suggest(suggestions) {
    this.#suggestions = suggestions;
    const items = suggestions.map(({ label, detail, line }, index) => {
      const properties = { id: `suggestion-${index}`, role: "option", onclick: () => this.paste(line) };
      return element("li", properties, label, detail && element("span", {}, detail));
    });
    this.#list.replaceChildren(...items);
    this.#input.ariaExpanded = String(items.length > 0);
    this.#activate(-1);
  }

  /** @param {number} index */
  #activate(index) {
    this.#active = index;
    activate(this.#input, [...this.#list.children], index);
  }

  #close() {
    this.#suggest([]);
    this.#hints.hidden = true;
  }

  /** @param {Described} item */
  #describe(item) {
    return item.description_localizations?.[locale] ?? item.description;
  }
}
