// One tab of the game, worked with real clicks, keys and touches. The game's probe says what is on
// the screen, and where.

import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";

/** Only a hang takes this many milliseconds, however slow the machine. */
const PATIENCE = 120_000;

/** The device's pixels to one of the page's. It is low because frames are drawn in software. */
export const SCALE = 0.5;

/** The probe places buttons and the pointer in the device's pixels, and the board in the page's. */
const onPage = (place) => place.map((pixels) => pixels / SCALE);

export class Tab {
  /** Whether to tap, in place of clicking. */
  byTouch = false;

  /** `frame` holds the game, if the page itself does not. */
  constructor(page, frame = page) {
    Object.assign(this, { page, frame });
    page.setDefaultTimeout(PATIENCE);
  }

  async open(address) {
    // An address that differs only in its fragment would not load the page afresh.
    await this.page.goto("about:blank");
    await this.page.goto(address);
    return this.started();
  }

  async reload() {
    await this.page.reload();
    return this.started();
  }

  async started() {
    await this.frame.waitForSelector("#loading", { state: "hidden" });
    await this.settle();
    return this;
  }

  async seen() {
    return JSON.parse(await this.frame.evaluate(() => globalThis.ramrodProbe));
  }

  async waitFor(what, isSo) {
    for (const start = Date.now(); ; await sleep(20)) {
      const seen = await this.seen();
      if (seen && isSo(seen)) {
        return seen;
      }
      const alert = await this.frame.evaluate(() => globalThis.document.querySelector("[role=alert]:not([hidden])")?.innerText);
      if (alert || Date.now() - start > PATIENCE) {
        throw new Error(`waited in vain for ${what}: ${alert ?? JSON.stringify(seen?.texts)}`);
      }
    }
  }

  /** Waits for what is shown to be laid out, and ready to be pointed at. */
  async settle() {
    const { frame } = await this.waitFor("a frame", () => true);
    return this.waitFor("more frames", (seen) => seen.settled || seen.frame >= frame + 3);
  }

  expectText(words) {
    return this.waitFor(words, (seen) => seen.texts.some((text) => text.includes(words)));
  }

  async #input(what, send) {
    const { presses } = await this.seen();
    await send();
    await this.waitFor(what, (seen) => seen.presses > presses);
    return this.settle();
  }

  key(key) {
    return this.#input(key, () => this.page.keyboard.press(key));
  }

  async #point([x, y]) {
    if (!this.byTouch) {
      await this.page.mouse.move(...onPage([x, y]));
      await this.waitFor(`the pointer at ${x}, ${y}`, (seen) => seen.pointer?.[0] === x && seen.pointer[1] === y);
    }
    return this.settle();
  }

  #pressAt(place) {
    const [x, y] = onPage(place);
    return this.#input("a press", () => (this.byTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y)));
  }

  async press(name) {
    const placeIn = (seen) => seen.buttons[name]?.map(Math.floor);
    for (;;) {
      const place = placeIn(await this.waitFor(name, placeIn));
      // Leaving the board can change the card, and move its buttons.
      if (String(placeIn(await this.#point(place))) === String(place)) {
        return this.#pressAt(place);
      }
    }
  }

  async pressEach(...names) {
    for (const name of names) {
      await this.press(name);
    }
  }

  async placeOf(space) {
    const { corner, space: size } = (await this.settle()).board;
    return indices(space).map((index, axis) => Math.floor(SCALE * (corner[axis] + (index + 0.5) * size)));
  }

  async click(space) {
    const place = await this.placeOf(space);
    await this.#point(place);
    return this.#pressAt(place);
  }

  /** Puts fingers down at the first list of places, draws them through the others, and lifts them. */
  async swipe(...moments) {
    const device = await this.page.context().newCDPSession(this.page);
    const send = (type, places) =>
      device.send("Input.dispatchTouchEvent", { type, touchPoints: places.map(onPage).map(([x, y], id) => ({ x, y, id })) });
    for (const [step, moment] of moments.entries()) {
      await (typeof moment === "function" ? moment() : send(step ? "touchMove" : "touchStart", moment));
    }
    await send("touchEnd", []);
    return this.settle();
  }

  /** From the title screen, and back to it. */
  async importFile(name, contents, answer) {
    await this.press("Files");
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press("Import")]);
    await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
    await this.expectText(answer);
    await this.press("Back");
  }

  /** The newest file whose name matches, from the title screen. */
  async exportFile(pattern) {
    const { buttons } = await this.press("Files");
    const name = Object.keys(buttons)
      .filter((name) => name.endsWith("/Export") && pattern.test(name))
      .sort((one, other) => buttons[one][1] - buttons[other][1])[0];
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    await this.press("Back");
    return readFile(await download.path(), "utf8");
  }

  /** The link that a button makes. */
  async linkFrom(button) {
    await this.press(button);
    const link = await this.page.locator("#share[open] #link").inputValue();
    await this.page.getByRole("button", { name: "Close" }).click();
    return link;
  }
}

/** A space's column and row, from 0. */
export function indices(space) {
  return [space.charCodeAt(0) - "A".charCodeAt(0), Number(space.slice(1)) - 1];
}
