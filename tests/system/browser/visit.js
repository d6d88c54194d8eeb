// A visit to the site in Chromium. The page's clock moves only when a test says so, and all that the
// visitor does is written down as a key script, so that `snap` can do the same in the same ticks.

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const http = require("node:http");
const os = require("node:os");
const path = require("node:path");
const { setTimeout: sleep } = require("node:timers/promises");
const puppeteer = require("puppeteer-core");

const { XAGUA, XAGUA_SITE: SITE } = process.env;
/** A site need not be at the root of its server. */
const FOLDER = "/class/xagua/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const PATIENCE_MS = 30000;

/** Each with the largest whole scale that fits it. */
const DESKTOP = { width: 1280, height: 800, scale: 3 };
const PHONE = { width: 390, height: 664, deviceScaleFactor: 3, isMobile: true, hasTouch: true, scale: 4 };

/** A key script's names, and a browser's. */
const KEYS = {
  ...{ up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight", enter: "Enter" },
  ...{ escape: "Escape", backspace: "Backspace", tab: "Tab", space: "Space", help: "F1", mute: "F3" },
  ...{ "page-up": "PageUp", "page-down": "PageDown", home: "Home", end: "End", undo: "z", save: "s" },
};

let server, browser, scratch, isDown;

async function start() {
  scratch = fs.mkdtempSync(path.join(os.tmpdir(), "xagua-"));
  server = http.createServer(({ url }, response) => {
    if (isDown) return response.destroy();
    const file = path.join(SITE, url === FOLDER ? "index.html" : path.basename(url));
    if (!url.startsWith(FOLDER) || !fs.existsSync(file)) return response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[path.extname(file)] ?? "application/octet-stream");
    response.end(fs.readFileSync(file));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  browser = await launch();
}

function launch(...flags) {
  if (process.getuid() === 0) flags.push("--no-sandbox");
  const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  // Chromium itself would call home.
  const offline = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"];
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update", ...offline, ...flags];
  return puppeteer.launch({ executablePath, args, pipe: true, timeout: 0 });
}

async function finish() {
  await browser?.close();
  server.close();
  fs.rmSync(scratch, { recursive: true });
}

async function until(what, isSo) {
  for (const end = Date.now() + PATIENCE_MS; !(await isSo()); await sleep(20)) {
    assert(Date.now() < end, `never: ${what}`);
  }
}

/** Runs in the page, before its own scripts. */
function holdTheClock() {
  window.taps = 0;
  addEventListener("click", () => window.taps++);
  let [now, next] = [0, undefined];
  window.requestAnimationFrame = (callback) => ((next = callback), 1);
  window.cancelAnimationFrame = () => (next = undefined);
  // The timers too, or a slow machine would make a long press of a tap.
  const timers = [undefined];
  window.setTimeout = (callback, ms) => timers.push({ callback, due: now + ms }) - 1;
  window.clearTimeout = (timer) => delete timers[timer];
  window.showFrames = (count, ms) => {
    for (let frame = 0; frame < count; frame++) {
      now += ms;
      timers.forEach((timer, at) => timer?.due <= now && (clearTimeout(at), timer.callback()));
      next?.(now);
    }
  };
}

/** Runs in the page. Counts the pixels that differ between the middles of two pictures. */
async function countDifferences(ours, snaps, area) {
  const pixels = async (png, middle) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(png)]));
    const pen = new OffscreenCanvas(area.width, area.height).getContext("2d");
    const [x, y] = middle ?? [image.width / 2, image.height / 2];
    pen.drawImage(image, Math.round(area.width / 2 - x), Math.round(area.height / 2 - y));
    return new Uint32Array(pen.getImageData(0, 0, area.width, area.height).data.buffer);
  };
  const [a, b] = [await pixels(ours, area.middle), await pixels(snaps)];
  return a.reduce((count, pixel, at) => count + (pixel !== b[at]), 0);
}

class Visit {
  /** With a browser profile of its own, and a folder for its files and downloads. */
  static async begin(test, address = "", { device = DESKTOP, realTime = false, realPixels = false, prepare } = {}) {
    const visit = new Visit();
    visit.device = device;
    visit.folder = fs.mkdtempSync(path.join(scratch, "visit-"));
    visit.home = `http://127.0.0.1:${server.address().port}${FOLDER}`;
    const downloadBehavior = { policy: "allow", downloadPath: visit.path("downloads") };
    // An emulated device is laid out in CSS pixels and then enlarged, unlike a real one.
    const own = realPixels ? await launch(`--force-device-scale-factor=${device.deviceScaleFactor}`) : undefined;
    visit.profile = await (own ?? browser).createBrowserContext({ downloadBehavior });
    const page = (visit.page = await visit.profile.newPage());

    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    // A request that the page's own policy blocks shows here.
    // An icon that the browser is still fetching may meet a server that this test has taken down.
    const isExpected = (message) => visit.hasBeenOffline && message.text().includes("ERR_EMPTY_RESPONSE");
    const isFault = (message) => message.type() === "error" && !isExpected(message);
    page.on("console", (message) => isFault(message) && faults.push(message.text()));
    page.on("request", (request) => {
      const isOurs = request.method() === "GET" && request.url().startsWith(visit.home);
      if (!isOurs) faults.push(`a request to ${request.url()}`);
    });
    test.after(async () => {
      await (own ?? visit.profile).close();
      assert.deepEqual(faults, []);
    });

    await page.setViewport(device);
    if (!realTime) await page.evaluateOnNewDocument(holdTheClock);
    if (prepare) await prepare(page);
    await visit.go(address);
    return visit;
  }

  /** Loads the page anew. */
  async go(address) {
    await this.page.evaluate((url) => location.host && history.replaceState(null, "", url), this.home + address);
    await (this.page.url().startsWith(this.home) ? this.page.reload() : this.page.goto(this.home + address));
    await until("the computer is on", () => this.page.$('[data-state="on"]'));
    await this.page.evaluate(() => window.showFrames?.(1, 0));
    this.script = [];
  }

  async whileServerIsDown(deed) {
    isDown = this.hasBeenOffline = true;
    await deed().finally(() => (isDown = false));
  }

  path(name) {
    return path.join(this.folder, name);
  }

  write(name, contents) {
    fs.writeFileSync(this.path(name), contents);
    return this.path(name);
  }

  xagua(...args) {
    return execFileSync(XAGUA, args, { cwd: this.folder, encoding: "utf8" });
  }

  // Input. Each piece is followed by two ticks: one for the press, and one for the release.

  async wait(ticks) {
    await this.page.evaluate((ticks) => showFrames(ticks, 20), ticks);
    this.script.push(`wait ${ticks}`);
  }

  async #pass(steps) {
    await this.page.evaluate(() => showFrames(2, 20));
    this.script.push(`${steps} wait 1`);
  }

  /** Named keys, and texts to type. On a phone they are pressed on the pad. */
  async press(...keys) {
    for (const key of keys.flatMap((key) => (key in KEYS ? key : [...key]))) {
      await (this.device.hasTouch ? this.#pressOnPad(key) : this.#pressOnKeyboard(key));
      const name = key in KEYS ? key : JSON.stringify(key);
      await this.#pass(`hold ${name} ${key in KEYS ? key : `type ${name}`} release ${name}`);
    }
  }

  async hold(key, ticks) {
    await this.page.keyboard.down(KEYS[key]);
    await this.#pass(`hold ${key} ${key}`);
    await this.wait(ticks);
    await this.page.keyboard.up(KEYS[key]);
    this.script.push(`release ${key}`);
  }

  async #pressOnKeyboard(key) {
    const { keyboard } = this.page;
    const isChord = key === "undo" || key === "save";
    if (isChord) await keyboard.down("Control");
    await keyboard.press(KEYS[key] ?? key);
    if (isChord) await keyboard.up("Control");
  }

  async #pressOnPad(key) {
    const name = key === " " ? "space" : key;
    for (let turn = 0; turn < 2 && !(await this.padKey(name)); turn++) {
      await this.#tap((await this.padKey("letters")) ?? (await this.padKey("symbols")));
    }
    await this.#tap(await this.padKey(name));
  }

  /** Where a key of the pad is, if it shows. */
  padKey(name) {
    return this.page.evaluate((name) => {
      const box = [...document.querySelectorAll(".pad button")]
        .find((button) => button.dataset.key === name)
        ?.getBoundingClientRect();
      return box && [box.x + box.width / 2, box.y + box.height / 2];
    }, name);
  }

  /** A finger comes down at one place, and goes through any others before it lifts. */
  async #tap(...places) {
    const session = (this.session ??= await this.page.createCDPSession());
    const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    for (const [at, [x, y]] of places.entries()) await touch(at === 0 ? "touchStart" : "touchMove", [{ x, y }]);
    await touch("touchEnd", []);
  }

  async swipe(from, to) {
    await this.#tap(await this.cell(...from), await this.cell(...to));
  }

  /** Where the middle of a character cell is on the page. */
  async cell(column, row) {
    const { x, y, width, height } = await (await this.page.$("#screen")).boundingBox();
    const pixel = this.device.scale / (this.device.deviceScaleFactor ?? 1);
    return [x + width / 2 + (column * 8 + 4.5 - 128) * pixel, y + height / 2 + (row * 8 + 4.5 - 96) * pixel];
  }

  /** With the mouse, or on a phone with a finger. */
  async click(column, row) {
    const place = await this.cell(column, row);
    await (this.device.hasTouch ? this.#tap(place) : this.page.mouse.click(...place));
    const steps = `point ${column * 8 + 4} ${row * 8 + 4} hold left-button click ${column} ${row} release left-button`;
    await this.#pass(this.device.hasTouch ? `${steps} point away` : steps);
  }

  /** Taps the large twin of a button or a row. */
  async choose(words) {
    const place = await this.page.evaluate((words) => {
      const button = [...document.querySelectorAll(".targets button")].find((it) => it.textContent.includes(words));
      button?.scrollIntoView({ block: "nearest" });
      const box = button?.getBoundingClientRect();
      return box && [box.x + box.width / 2, box.y + box.height / 2];
    }, words);
    assert(place, `no button for ${words} in\n${place ? "" : await this.text()}`);
    const taps = () => this.page.evaluate(() => window.taps);
    const before = await taps();
    await this.#tap(place);
    await until("the tap", async () => (await taps()) > before);
    await this.wait(3);
  }

  /** Clicks on words that the screen shows. */
  async clickOn(words) {
    const rows = (await this.text()).split("\n");
    const row = rows.findLastIndex((row) => row.includes(words));
    assert(row >= 0, `no ${words} in\n${rows.join("\n")}`);
    await this.click(rows[row].indexOf(words), row);
  }

  /** Answers the offer that a program makes as it starts. */
  async takeUpDraft() {
    await this.wait(2);
    await this.press("enter", "enter");
  }

  async drop(...files) {
    const session = await this.page.createCDPSession();
    const drag = { x: 300, y: 300, data: { items: [], files, dragOperationsMask: 1 } };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await session.send("Input.dispatchDragEvent", { type, ...drag });
  }

  async paste(text) {
    await this.profile.overridePermissions(new URL(this.home).origin, ["clipboard-read", "clipboard-sanitized-write"]);
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.down("Control");
    await this.page.keyboard.press("v");
    await this.page.keyboard.up("Control");
  }

  // Output

  /** What a screen reader is given, which takes half a second to follow the screen. */
  async text() {
    await this.wait(25);
    return this.read("#screen-text");
  }

  read(selector) {
    return this.page.$eval(selector, (element) => element.value || element.textContent);
  }

  async shows(words) {
    let text;
    await until(words, async () => (text = await this.text()).includes(words)).catch((error) => {
      assert.fail(`${error.message} in\n${text}`);
    });
  }

  notes(words) {
    return until(`a note of ${words}`, async () => words.test(await this.read("#note")));
  }

  async download(name) {
    const file = this.path(`downloads/${name}`);
    await until(`a download of ${name}`, () => fs.statSync(file, { throwIfNoEntry: false })?.size);
    return fs.readFileSync(file);
  }

  /** Runs the script so far, and returns the file that comes of it. */
  snap(args, output) {
    this.xagua("snap", ...args, "--keys", this.script.join(" "), "--scale", this.device.scale, "-o", output);
    return fs.readFileSync(this.path(output));
  }

  async #assertSame(png, area, args) {
    const snaps = this.snap(args, "snap.png").toString("base64");
    const count = await this.page.evaluate(countDifferences, png, snaps, area);
    assert.equal(count, 0, `${count} pixels differ from: snap ${args.join(" ")} --keys '${this.script.join(" ")}'`);
  }

  /** Every pixel of the canvas, with as much border as it has room for. */
  async assertCanvasIsSnap(...args) {
    const [url, area] = await this.page.$eval("#screen", (it) => [
      it.toDataURL(),
      { width: it.width, height: it.height },
    ]);
    await this.#assertSame(url.split(",")[1], area, args);
  }

  /** The screen as the browser shows it, in the device's own pixels. */
  async assertScreenshotIsSnap(...args) {
    const { scale, deviceScaleFactor: ratio = 1 } = this.device;
    const middle = await this.page.$eval(
      "#screen",
      (canvas, ratio) => {
        for (const animation of canvas.getAnimations()) animation.finish();
        const { x, y } = canvas.getBoundingClientRect();
        return [Math.round(x * ratio) + canvas.width / 2, Math.round(y * ratio) + canvas.height / 2];
      },
      ratio,
    );
    const png = await this.page.screenshot({ encoding: "base64", captureBeyondViewport: false });
    await this.#assertSame(png, { width: 256 * scale, height: 192 * scale, middle }, args);
  }
}

module.exports = { PHONE, SITE, Visit, finish, start, until };
