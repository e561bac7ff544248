// The playground's routes, and the shapes that they carry.

/**
 * @typedef {{id: string, name: string}} Person
 * @typedef {Person & {is_manager: boolean}} Member
 * @typedef {{id: string, name: string}} Channel
 * @typedef {{name: string, value: string, name_localizations?: Record<string, string>}} Choice
 * @typedef {{name: string, description: string, description_localizations?: Record<string, string>}} Described
 * @typedef {Described & {type: number, autocomplete?: boolean, choices?: Choice[]}} Option
 * @typedef {Described & {options?: Option[]}} Command
 * @typedef {{commands: Command[], people: Member[], channels: Channel[], bot: Person}} Setup
 * @typedef {{user: Member, channel: Channel}} Viewer
 *
 * @typedef {{id: string, name: string, description: string | null, size: number}} Attachment
 * @typedef {{title?: string, description?: string, color?: number, fields?: {name: string, value: string}[],
 *   image?: {url: string}, footer?: {text: string}}} Embed
 * @typedef {{label: string, value: string, description?: string}} MenuOption
 * @typedef {{custom_id: string, label?: string, style?: number, disabled?: boolean, placeholder?: string,
 *   options?: MenuOption[]}} Control
 * @typedef {{id: string, channel: string, content: string, embeds: Embed[], components: {components: Control[]}[],
 *   files: Attachment[], private_to: string | null, loading: boolean, pings: string[], notified: string[],
 *   prompt: [Person, string] | null, revision: number}} Message
 * @typedef {{version: number, is_saved: boolean, messages: Message[]}} View
 * @typedef {{label: string, placeholder?: string, value?: string, required?: boolean}} Field
 * @typedef {{title: string, fields: Field[]}} Modal
 *
 * @typedef {{type: "command" | "autocomplete", line: string}
 *   | {type: "click", message: string, custom_id: string}
 *   | {type: "select", message: string, custom_id: string, values: string[]}
 *   | {type: "submit", opened_by: string, values: string[]}} Action
 * @typedef {{id: string, modal: Modal | null, choices: Choice[] | null}} Answer
 * @typedef {{kind: string, names?: string[], about?: Described}} Expected
 * @typedef {{kind: string, detail?: string | {options?: string[], expected?: Expected}}} Problem
 */

export class Refused extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.kind);
    this.problem = problem;
  }
}

/**
 * @param {string} path
 * @param {RequestInit} [init]
 */
async function call(path, init) {
  const offline = () => Promise.reject(new Refused({ kind: "offline" }));
  const response = await fetch(`/playground/${path}`, init).catch(offline);
  const text = await response.text().catch(offline);
  if (response.ok) return JSON.parse(text);
  const isWorded = response.headers.get("content-type") === "application/json";
  throw new Refused(isWorded ? JSON.parse(text) : { kind: "malformed", detail: text });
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
 * @returns {Promise<View>}
 */
export function fetchMessages(user, after, signal) {
  const query = new URLSearchParams({ user: user.name });
  if (after !== undefined) query.set("after", String(after));
  return call(`messages?${query}`, { signal });
}

/**
 * @param {Viewer & {locale: string}} viewer
 * @param {Action} action
 * @param {File} [file]
 * @returns {Promise<Answer>}
 */
export function act({ user, channel, locale }, action, file) {
  const body = new FormData();
  body.append("deed", JSON.stringify({ user: user.name, channel: channel.name, locale, action }));
  if (file) body.append("file", file);
  return call("actions", { method: "POST", body });
}

/**
 * Puts away a message that only `user` sees.
 * @param {Person} user
 * @param {string} message
 */
export function dismiss(user, message) {
  const body = JSON.stringify({ user: user.name, message });
  return call("dismissals", { method: "POST", headers: { "content-type": "application/json" }, body });
}
