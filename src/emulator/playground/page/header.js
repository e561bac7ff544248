// The switches for the person and the channel, with marks for what each has not read.

import { byId, element } from "./dom.js";
import { say } from "./words.js";

/** @import { Channel, Member, Message, Setup, Viewer } from "./api.js" */

export class Header {
  #viewer;
  #people;
  #channels;

  /**
   * @param {Setup} setup
   * @param {Viewer} viewer
   * @param {(change: Partial<Viewer>) => void} become
   */
  constructor(setup, viewer, become) {
    this.#viewer = viewer;
    this.#people = setup.people.map((user) => {
      const role = element("small");
      const parts = radio("people", user.name, user === viewer.user, () => become({ user }));
      parts.label.append(role);
      return { user, role, ...parts };
    });
    this.#channels = setup.channels.map((channel) => ({
      channel,
      ...radio("channels", `#${channel.name}`, channel === viewer.channel, () => become({ channel })),
    }));
  }

  /**
   * Takes the viewer's channel as read, and marks the others.
   * @param {Message[]} messages All that the viewer can see. Pings are public, so everybody's are among them.
   */
  update(messages) {
    const { user: viewer, channel: here } = this.#viewer;
    const newest = messages.findLast((message) => message.channel === here.id);
    if (newest) localStorage.setItem(readKey(viewer, here), newest.id);

    /** @type {(user: Member, channel: Channel) => Message[]} */
    const unread = (user, channel) => {
      const read = BigInt(localStorage.getItem(readKey(user, channel)) ?? 0);
      return messages.filter((message) => message.channel === channel.id && BigInt(message.id) > read);
    };
    for (const { user, label, role, mark } of this.#people) {
      role.textContent = say(user.is_manager ? "manager" : "member");
      label.title = say(user.is_manager ? "manager_hint" : "member_hint", user);
      const waiting = this.#channels.flatMap(({ channel }) => unread(user, channel));
      setMark(mark, countPings(waiting, user), false);
    }
    for (const { channel, mark } of this.#channels) {
      const waiting = unread(viewer, channel);
      setMark(mark, countPings(waiting, viewer), waiting.length > 0);
    }
  }
}

/**
 * @param {Member} user
 * @param {Channel} channel
 */
function readKey(user, channel) {
  return `read ${user.name} #${channel.name}`;
}

/**
 * @param {Message[]} messages
 * @param {Member} user
 */
function countPings(messages, user) {
  return messages.filter(({ notified }) => notified.includes(user.id)).length;
}

/**
 * Adds a choice to the group with this id.
 * @param {string} group
 * @param {string} value
 * @param {boolean} checked
 * @param {() => void} onchange
 */
function radio(group, value, checked, onchange) {
  const mark = element("span", { className: "mark", role: "img", hidden: true });
  const label = element(
    "label",
    {},
    element("input", { type: "radio", name: group, value, checked, onchange }),
    value,
    mark,
  );
  byId(group, HTMLElement).append(label);
  return { label, mark };
}

/**
 * A number for pings, and otherwise a dot for anything unread.
 * @param {HTMLElement} mark
 * @param {number} count
 * @param {boolean} isUnread
 */
function setMark(mark, count, isUnread) {
  mark.hidden = count === 0 && !isUnread;
  mark.textContent = count > 0 ? String(count) : "";
  mark.ariaLabel = count > 0 ? say("pings", { count }) : say("unread");
}
