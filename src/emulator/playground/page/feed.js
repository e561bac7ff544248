// Keeps the list of messages in step with the emulator.

import { OFFLINE, fetchMessages } from "./api.js";
import { byId } from "./dom.js";
import { drawMessage } from "./message.js";

/** @import { Message } from "./api.js" */
/** @import { Audience } from "./message.js" */

const RETRY_MILLISECONDS = 1000;
/** Within this many pixels of the end, the view follows the end. */
const NEAR_THE_END = 40;

export class Feed {
  #list = byId("feed", HTMLElement);
  #scroller = byId("scroller", HTMLElement);
  /** @type {Map<string, {revision: number, node: HTMLElement}>} */
  #drawn = new Map();
  #watching = new AbortController();
  #followsTheEnd = true;

  constructor() {
    const scroller = this.#scroller;
    scroller.addEventListener("scroll", () => {
      this.#followsTheEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_THE_END;
    });
    const resizes = new ResizeObserver(() => this.#follow());
    resizes.observe(this.#list);
    resizes.observe(scroller);
  }

  /**
   * Shows what this audience sees, from now until the next call.
   * @param {Audience} audience
   * @param {(isOnline: boolean) => void} onLink Told whenever the playground stops or comes back.
   */
  async watch(audience, onLink) {
    this.#watching.abort();
    const { signal } = (this.#watching = new AbortController());
    for (const drawn of this.#drawn.values()) drawn.revision = NaN;
    let version;
    let isOnline = true;
    while (!signal.aborted) {
      try {
        const view = await fetchMessages(audience.user, version, signal);
        await this.#show(view.messages, audience, signal);
        version = view.version;
        if (!isOnline) onLink((isOnline = true));
      } catch (error) {
        if (signal.aborted) return;
        if (!(error instanceof Error && error.message === OFFLINE)) reportError(error);
        if (isOnline) onLink((isOnline = false));
        version = undefined;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
      }
    }
  }

  /**
   * @param {Message[]} messages
   * @param {Audience} audience
   * @param {AbortSignal} signal
   */
  async #show(messages, audience, signal) {
    const changed = messages.filter(({ id, revision }) => this.#drawn.get(id)?.revision !== revision);
    const fresh = new Map(changed.map((message) => [message.id, drawMessage(message, audience)]));
    // A board whose picture is ready replaces the last one without a flicker.
    const pictures = [...fresh.values()].flatMap((node) => [...node.querySelectorAll("img")]);
    await Promise.allSettled(pictures.map((picture) => picture.decode()));
    if (signal.aborted) return;

    for (const [id, { node }] of this.#drawn) {
      if (messages.some((message) => message.id === id)) continue;
      node.remove();
      this.#drawn.delete(id);
    }
    /** @type {HTMLElement | undefined} */
    let previous;
    /** @type {HTMLElement | undefined} */
    let newest;
    for (const { id, revision } of messages) {
      const [old, node] = [this.#drawn.get(id)?.node, fresh.get(id)];
      if (node && old) {
        const hadFocus = old.contains(document.activeElement);
        old.replaceWith(node);
        if (hadFocus) node.focus({ preventScroll: true });
      } else if (node) {
        if (previous) previous.after(node);
        else this.#list.prepend(node);
        newest = node;
      }
      if (node) this.#drawn.set(id, { revision, node });
      previous = node ?? old;
    }
    if (newest) {
      // A message that is taller than the view is read from its top.
      this.#followsTheEnd = newest.offsetHeight <= this.#scroller.clientHeight;
      newest.scrollIntoView();
    }
    if (fresh.size > 0) this.#follow();
  }

  #follow() {
    if (this.#followsTheEnd && this.#drawn.size > 0) this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }
}
