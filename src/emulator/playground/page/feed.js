// Keeps the list of messages in step with the emulator.

import { Refused, fetchMessages } from "./api.js";
import { byId } from "./dom.js";
import { drawMessage, heading } from "./message.js";
import { unsettle } from "./steady.js";

/** @import { Message, View } from "./api.js" */
/** @import { Audience } from "./message.js" */

const RETRY_MILLISECONDS = 1000;
/** Within this many pixels of the end, the view follows the end. */
const NEAR_THE_END = 40;

export class Feed {
  #list = byId("feed", HTMLElement);
  #scroller = byId("scroller", HTMLElement);
  /** @type {Map<string, {message: Message, node: HTMLElement}>} */
  #drawn = new Map();
  #watching = new AbortController();
  /** @type {string | undefined} What stays in view as sizes change: `end`, or the top of the message with this id. */
  #anchor;
  /** Where the anchor last put the view. Anywhere else, the reader has scrolled. */
  #anchoredAt = 0;
  /** @type {string | undefined} The message whose control the reader used last. */
  lastUsed;

  constructor() {
    const scroller = this.#scroller;
    scroller.addEventListener("scroll", () => {
      if (scroller.scrollTop === this.#anchoredAt) return;
      this.#anchor = this.#isAtTheEnd() ? "end" : undefined;
      this.#anchoredAt = NaN;
    });
    const resizes = new ResizeObserver(() => this.#scroll());
    resizes.observe(this.#list);
    resizes.observe(scroller);
  }

  /**
   * Shows what this audience sees, from now until the next call.
   * @param {Audience} audience
   * @param {(view: View | undefined) => void} onView Given each view, and none while the playground is stopped.
   */
  async watch(audience, onView) {
    this.#watching.abort();
    const { signal } = (this.#watching = new AbortController());
    let version;
    let isFirst = true;
    while (!signal.aborted) {
      try {
        const view = await fetchMessages(audience.user, version, signal);
        const messages = view.messages.filter(({ channel }) => channel === audience.channel.id);
        const changed = messages.filter(
          ({ id, revision }) => isFirst || this.#drawn.get(id)?.message.revision !== revision,
        );
        // A message whose pictures and previews are ready has its full height, and replaces the last without a flicker.
        const nodes = await Promise.all(changed.map((message) => drawMessage(message, audience)));
        if (signal.aborted) return;
        this.#show(messages, new Map(changed.map(({ id }, at) => [id, nodes[at]])), isFirst);
        onView(view);
        version = view.version;
        isFirst = false;
      } catch (error) {
        if (signal.aborted) return;
        if (!(error instanceof Refused)) reportError(error);
        onView(undefined);
        version = undefined;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
      }
    }
  }

  /**
   * @param {Message[]} messages
   * @param {Map<string, HTMLElement>} fresh The nodes of those that are new or have changed.
   * @param {boolean} isFirst
   */
  #show(messages, fresh, isFirst) {
    const ids = new Set(messages.map(({ id }) => id));
    const gone = [...this.#drawn].filter(([id]) => !ids.has(id));
    if (fresh.size + gone.length === 0) return;
    if (this.#isAtTheEnd()) this.#anchor = "end";
    for (const [id, { node }] of gone) {
      node.remove();
      this.#drawn.delete(id);
    }

    /** @type {HTMLElement | undefined} */
    let previous;
    /** @type {string | undefined} The first message that is read from its top. */
    let opened;
    for (const message of messages) {
      const [old, node] = [this.#drawn.get(message.id), fresh.get(message.id)];
      if (node) {
        const hadFocus = old?.node.contains(document.activeElement);
        if (old) old.node.replaceWith(node);
        else if (previous) previous.after(node);
        else this.#list.prepend(node);
        if (hadFocus) node.focus({ preventScroll: true });
        this.#drawn.set(message.id, { message, node });
        if (!old || this.#isAnotherPage(old.message, message)) opened ??= message.id;
      }
      previous = node ?? old?.node;
    }
    this.#anchor = isFirst ? messages.at(-1)?.id : (opened ?? this.#anchor);
    if (messages.length === 0) this.#scroller.scrollTop = 0;
    this.#scroll();
    if (!isFirst) unsettle();
  }

  /**
   * A board keeps its heading from move to move, and its buttons stay in reach.
   * @param {Message} old
   * @param {Message} edited
   */
  #isAnotherPage(old, edited) {
    return old.loading || (edited.id === this.lastUsed && heading(edited) !== heading(old));
  }

  #isAtTheEnd() {
    const { scrollHeight, scrollTop, clientHeight } = this.#scroller;
    return scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
  }

  /** The browser stops at the end, so a last message that is shorter than the view is shown whole. */
  #scroll() {
    const scroller = this.#scroller;
    const top = this.#anchor === "end" ? scroller.scrollHeight : this.#drawn.get(this.#anchor ?? "")?.node.offsetTop;
    if (top === undefined || this.#drawn.size === 0) return;
    scroller.scrollTop = top;
    this.#anchoredAt = scroller.scrollTop;
  }
}
