// Builds the page from nodes and never from HTML, so that users' text stays text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[Tag]>>} properties
 * @param {(Node | string | false | null | undefined)[]} children Those that are false or missing are left out.
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  for (const child of children) {
    if (child) made.append(child);
  }
  return made;
}

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${kind.name} called ${id}.`);
  return found;
}

/**
 * Marks the option at `index`, if there is one, as the one that the keys of a combobox have reached.
 * @param {Element} combobox
 * @param {Element[]} options
 * @param {number} index
 */
export function activate(combobox, options, index) {
  for (const option of options) option.ariaSelected = String(option === options[index]);
  options[index]?.scrollIntoView({ block: "nearest" });
  combobox.setAttribute("aria-activedescendant", options[index]?.id ?? "");
}
