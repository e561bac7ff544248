// The playground's routes, and the shapes that they carry.

/**
 * @typedef {{id: string, name: string}} Person
 * @typedef {{name: string, value: string, name_localizations?: Record<string, string>}} Choice
 * @typedef {{name: string, description: string, description_localizations?: Record<string, string>}} Described
 * @typedef {Described & {type: number, autocomplete?: boolean, choices?: Choice[]}} Option
 * @typedef {Described & {options?: Option[]}} Command
 * @typedef {{commands: Command[], people: Person[], bot: Person}} Setup
 * @typedef {{user: Person, locale: string}} Viewer
 *
 * @typedef {{id: string, name: string, description: string | null, size: number}} Attachment
 * @typedef {{title?: string, description?: string, color?: number, fields?: {name: string, value: string}[],
 *   image?: {url: string}, footer?: {text: string}}} Embed
 * @typedef {{custom_id: string, label?: string, style?: number, disabled?: boolean, placeholder?: string,
 *   options?: {label: string, value: string}[]}} Control
 * @typedef {{id: string, content: string, embeds: Embed[], components: {components: Control[]}[],
 *   files: Attachment[], private_to: string | null, loading: boolean, pings: string[],
 *   prompt: [Person, string] | null, revision: number}} Message
 * @typedef {{label: string, placeholder?: string, value?: string, required?: boolean}} Field
 * @typedef {{title: string, fields: Field[]}} Modal
 *
 * @typedef {{type: "command" | "autocomplete", line: string}
 *   | {type: "click", message: string, custom_id: string}
 *   | {type: "select", message: string, custom_id: string, values: string[]}
 *   | {type: "submit", opened_by: string, values: string[]}} Action
 * @typedef {{id: string, modal: Modal | null, choices: Choice[] | null}} Answer
 */

export const OFFLINE = "The playground has stopped. Start it again with: nimbot playground";

/**
 * @param {string} path
 * @param {RequestInit} [init]
 */
async function call(path, init) {
  const response = await fetch(`/playground/${path}`, init).catch(() => {
    throw new Error(OFFLINE);
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** @returns {Promise<Setup>} */
export function fetchSetup() {
  return call("setup");
}

/**
 * Answers at once without `after`, and otherwise when something has changed since that version.
 * @param {Person} user
 * @param {number | undefined} after
 * @param {AbortSignal} signal
 * @returns {Promise<{version: number, messages: Message[]}>}
 */
export function fetchMessages(user, after, signal) {
  const query = new URLSearchParams({ user: user.name });
  if (after !== undefined) query.set("after", String(after));
  return call(`messages?${query}`, { signal });
}

/**
 * @param {Viewer} viewer
 * @param {Action} action
 * @param {File} [file]
 * @returns {Promise<Answer>}
 */
export function act(viewer, action, file) {
  const body = new FormData();
  body.append("deed", JSON.stringify({ user: viewer.user.name, locale: viewer.locale, action }));
  if (file) body.append("file", file);
  return call("actions", { method: "POST", body });
}
