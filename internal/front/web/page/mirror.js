// Mirrors a scene's controls as real elements over the canvas, for screen
// readers, the browser's own pickers and tests.

import { Kind, sendFiles } from "./events.js";

/**
 * The element for each value of ui.Role.
 * @type {{tag: string, attributes?: Record<string, string>, labelled?: boolean, state?: string}[]}
 */
const roles = [
  { tag: "h1" },
  { tag: "p" },
  { tag: "div", attributes: { role: "img" }, labelled: true },
  { tag: "button", attributes: { type: "button" } },
  { tag: "input", attributes: { type: "file", multiple: "" }, labelled: true },
  { tag: "button", attributes: { type: "button", role: "switch" }, state: "aria-checked" },
  { tag: "button", attributes: { type: "button" }, state: "aria-pressed" },
  { tag: "input", attributes: { type: "range" }, labelled: true },
  {
    tag: "input",
    attributes: { type: "text", autocomplete: "off", spellcheck: "false", enterkeyhint: "done" },
    labelled: true,
  },
  {
    tag: "textarea",
    attributes: { autocomplete: "off", spellcheck: "false", autocapitalize: "off", dir: "auto" },
    labelled: true,
  },
];

/** A click this soon after a pointer lifts is that pointer's, which Go has seen. */
const pointerClickMilliseconds = 700;

export class Mirror {
  #root;
  #announcer;
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();
  #focus = "";
  #movingFocus = false;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} announcer
   * @param {import("./events.js").Send} send
   */
  constructor(root, announcer, send) {
    this.#root = root;
    this.#announcer = announcer;
    /** @param {Event} event */
    const idOf = (event) => /** @type {HTMLElement} */ (event.target).dataset.control ?? "";

    let lifted = -Infinity;
    addEventListener("pointerup", (event) => (lifted = event.timeStamp));
    /** @type {EventTarget | null} */
    let pressed = null;
    addEventListener("pointerdown", (event) => (pressed = event.target));
    root.addEventListener("click", (event) => {
      const byPointer = event.detail > 0 && event.timeStamp - lifted < pointerClickMilliseconds;
      // A tap's click goes to whatever is under the finger by then, which may be the next screen's file picker.
      if (byPointer && event.target !== pressed) event.preventDefault();
      if (!byPointer && event.target instanceof HTMLButtonElement) {
        send({ kind: Kind.activated, target: idOf(event) });
      }
    });
    root.addEventListener("focusin", (event) => {
      // The browser also refocuses an element when its window comes back.
      if (this.#movingFocus || idOf(event) === this.#focus) return;
      send({ kind: Kind.focused, target: idOf(event) });
    });
    root.addEventListener("input", async (event) => {
      const input = /** @type {HTMLInputElement} */ (event.target);
      if (input.type !== "file") return send({ kind: Kind.edited, target: idOf(event), text: input.value });
      await sendFiles(input.files, send);
      input.value = ""; // or choosing the same file again, once mended, would do nothing
    });
  }

  /** @param {import("./frame.js").Reader} reader */
  update(reader) {
    const title = reader.text();
    if (document.title !== title) document.title = title;
    const focus = reader.text();
    /** @type {Map<string, HTMLElement>} */
    const elements = new Map();
    for (let count = reader.number(); count > 0; count--) {
      const id = reader.text();
      const role = reader.number();
      const key = `${role} ${id}`;
      elements.set(key, describe(this.#elements.get(key) ?? create(id, role), role, reader));
    }
    for (const [key, element] of this.#elements) {
      if (!elements.has(key)) element.remove();
    }
    // Elements that are in order stay put, because moving one takes its focus.
    [...elements.values()].forEach((element, i) => {
      if (this.#root.children[i] !== element) this.#root.insertBefore(element, this.#root.children[i] ?? null);
    });
    this.#elements = elements;
    this.#moveFocus(focus);
  }

  /** @param {string} id */
  #moveFocus(id) {
    const active = document.activeElement;
    const somethingHasFocus = active !== null && active !== document.body;
    if (id === this.#focus && somethingHasFocus) return;
    this.#focus = id;
    const target = [...this.#elements.values()].find((element) => element.dataset.control === id);
    this.#movingFocus = true;
    if (target) target.focus({ preventScroll: true });
    else if (active instanceof HTMLElement && this.#root.contains(active)) active.blur();
    this.#movingFocus = false;
  }

  /**
   * A new node is read out even if its text is the same as the last.
   * @param {string} text
   */
  announce(text) {
    this.#announcer.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
  }
}

/**
 * @param {string} id
 * @param {number} role
 */
function create(id, role) {
  const element = document.createElement(roles[role].tag);
  element.dataset.control = id;
  for (const [name, value] of Object.entries(roles[role].attributes ?? {})) element.setAttribute(name, value);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {number} role
 * @param {import("./frame.js").Reader} reader
 */
function describe(element, role, reader) {
  const name = reader.text();
  if (roles[role].labelled) setAttribute(element, "aria-label", name);
  else if (element.textContent !== name) element.textContent = name;
  const value = reader.text();
  const on = reader.number();
  const compact = reader.number();
  const step = reader.number();
  const lastStep = reader.number();
  const { tag, state, attributes } = roles[role];
  const input = /** @type {HTMLInputElement} */ (element);
  if (state) setAttribute(element, state, String(on === 1));
  if (attributes?.type === "range") {
    Object.assign(input, { max: lastStep, value: step });
    setAttribute(element, "aria-valuetext", value);
  } else if (attributes?.type !== "text" && tag !== "textarea") {
    setAttribute(element, "aria-description", value);
  } else {
    const keyboard = on === 1 ? "numeric" : "";
    setAttribute(element, "inputmode", compact === 1 ? "none" : keyboard);
    if (input.value !== value) input.value = value;
  }
  place(element, reader.box());
  return element;
}

/** @type {WeakMap<HTMLElement, import("./frame.js").Box>} */
const boxes = new WeakMap();

/**
 * Leaves alone an element that has not moved, since few do and styles are slow to set.
 * @param {HTMLElement} element
 * @param {import("./frame.js").Box} box in fractions of the stage
 */
function place(element, box) {
  const { x, y, width, height } = box;
  const old = boxes.get(element);
  if (old && old.x === x && old.y === y && old.width === width && old.height === height) return;
  boxes.set(element, box);
  /** @param {number} fraction */
  const percent = (fraction) => `${fraction * 100}%`;
  Object.assign(element.style, { left: percent(x), top: percent(y), width: percent(width), height: percent(height) });
}

/**
 * Leaves an unchanged attribute alone, so that a screen reader does not repeat it.
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string} value "" removes it
 */
function setAttribute(element, name, value) {
  if (value === "") element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
