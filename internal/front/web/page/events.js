/** The values of ui.EventKind. */
export const Kind = Object.freeze({
  pointerDown: 0,
  pointerMove: 1,
  pointerUp: 2,
  pointerCancel: 3,
  keyDown: 4,
  keyUp: 5,
  activated: 6,
  focused: 7,
  backRequested: 8,
  focusLost: 9,
  routeRequested: 10,
  filesChosen: 11,
  pictureLost: 12,
  padChanged: 13,
  typed: 14,
  edited: 15,
  scrolled: 16,
  focusGained: 17,
  padGone: 18,
});

/**
 * A ui.Event. Positions are in device pixels from the room's corner.
 * @typedef {object} ArcadeEvent
 * @property {number} kind
 * @property {number} [pointer]
 * @property {number} [x]
 * @property {number} [y]
 * @property {string} [key]
 * @property {string} [target]
 * @property {string} [text]
 * @property {number} [pad] the gamepad's index
 * @property {number} [buttons]
 * @property {{name: string, size: number, data: Uint8Array | null}[]} [files]
 */

/** @typedef {(event: ArcadeEvent) => void} Send */

/** @type {(name: string) => number} ui.FileLimit. */
const fileLimit = (name) => (name.endsWith(".arcade") ? 256 : 32) << 20;

/**
 * Reads files and sends them, in the order of their names.
 * @param {FileList | null | undefined} list
 * @param {Send} send
 */
export async function sendFiles(list, send) {
  const sorted = [...(list ?? [])].sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  const files = await Promise.all(
    sorted.map(async (file) => {
      const buffer = file.size > fileLimit(file.name) ? null : await file.arrayBuffer().catch(() => null);
      return { name: file.name, size: file.size, data: buffer && new Uint8Array(buffer) };
    }),
  );
  if (files.length > 0) send({ kind: Kind.filesChosen, files });
}
