// What docs/browser.md says. Every visit also fails on an error in the page, or on a request for
// anything but the site's own files.

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { setTimeout: sleep } = require("node:timers/promises");
const zlib = require("node:zlib");
const { PHONE, SITE, Visit, finish, start, until } = require("./visit.js");

const MAZE = "0 1 0\n0 0 0\n1 1 0\n";
const sample = (name) => fs.readFileSync(path.join(__dirname, "../../formats", name), "utf8");
const carrying = (file) => `#file=${zlib.deflateSync(file).toString("base64url")}`;

before(start);
after(finish);

test("the whole site is under 1.5 MB compressed", (t) => {
  const sizes = fs.readdirSync(SITE).map((name) => zlib.gzipSync(fs.readFileSync(path.join(SITE, name))).length);
  const size = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${size} bytes`);
  assert(size < 1_500_000);
});

// The picture and the clock

test("the canvas is snap's picture for the same keys and clicks", async (t) => {
  const visit = await Visit.begin(t);
  const plays = {
    menu: ["down", "help", "escape", "i", "down", "enter"],
    maze: ["3", "+", "g", "enter", "v"],
    battleship: ["down", "down", "enter", "s", "enter", "b7", "enter", "?"],
    contest: ["down", "enter", "page-down", "t"],
    demo: ["down", "enter"],
    basic: ['10 CIRCLE 99,88,RND*50+EXP 3: PRINT "a+b"', "enter", "run", "enter"],
  };
  for (const [program, keys] of Object.entries(plays)) {
    await visit.go(`#program=${program}&seed=18446744073709551615&lang=en`);
    await visit.press(...keys);
    await visit.wait(150);
    await visit.assertCanvasIsSnap(program, "--seed", "18446744073709551615");
    await visit.click(31, 0);
    await visit.assertCanvasIsSnap(program, "--seed", "18446744073709551615");
    await visit.page.evaluate(() => localStorage.clear());
  }
});

test("a held key is held for the same ticks as in a script", async (t) => {
  const visit = await Visit.begin(t, "#program=maze&seed=5");
  await visit.press("t");
  for (const key of ["right", "down", "right", "up"]) await visit.hold(key, 30);
  await visit.assertCanvasIsSnap("maze", "--seed", "5");
});

test("every pixel is a whole number of the device's", async (t) => {
  const devices = [
    { width: 1536, height: 731, deviceScaleFactor: 1.25, scale: 4 },
    { ...PHONE, width: 412, height: 785, deviceScaleFactor: 2.625, scale: 4 },
    { ...PHONE, width: 844, height: 340, isLandscape: true, scale: 5 },
  ];
  for (const device of devices) {
    const visit = await Visit.begin(t, "#program=maze", { device, realPixels: true });
    await visit.wait(2);
    await visit.assertScreenshotIsSnap("maze");
  }
});

test("a second is 50 ticks at any rate of the display", async (t) => {
  const visit = await Visit.begin(t);
  const counter = "10 LET n=PEEK 23672\n20 PRINT AT 0,0;PEEK 23672-n: PAUSE 1: GO TO 20";
  visit.write("counter.bas", counter);
  for (const rate of [30, 60, 144]) {
    await visit.go(`${carrying(counter)}&seed=0`);
    await visit.page.evaluate((rate) => (showFrames(1, 10), showFrames(2 * rate, 1000 / rate)), rate);
    visit.script.push("wait 100");
    await visit.assertCanvasIsSnap("counter.bas");
  }
});

test("nothing runs while the tab is hidden", async (t) => {
  const countCalls = () => {
    const { instantiate } = WebAssembly;
    window.calls = 0;
    WebAssembly.instantiate = async (module) => {
      const { exports } = (await instantiate(module)).instance;
      return { instance: { exports: { ...exports, xagua_call: () => (window.calls++, exports.xagua_call()) } } };
    };
  };
  const prepare = (page) => page.evaluateOnNewDocument(countCalls);
  const { page, profile } = await Visit.begin(t, "#program=demo&name=mouse", { realTime: true, prepare });
  const calls = () => page.evaluate(() => window.calls);
  await until("it runs", async () => (await calls()) > 100);
  await profile.newPage();
  await until("it is hidden", () => page.evaluate(() => document.hidden));
  const whenHidden = await calls();
  await sleep(1500);
  assert.equal(await calls(), whenHidden);
  await page.bringToFront();
  await until("it runs again", async () => (await calls()) > whenHidden + 100);
});

test("sound starts with the first key, and is snap's", async (t) => {
  const listen = () => {
    const { start } = AudioBufferSourceNode.prototype;
    window.heard = [];
    AudioBufferSourceNode.prototype.start = function (when) {
      window.heard.push(...this.buffer.getChannelData(0).map((level) => level * 32768));
      start.call(this, when);
    };
    window.AudioContext = class extends AudioContext {
      constructor(options) {
        window.audio = super(options);
      }
    };
  };
  const tune = "10 BEEP .1,0: PAUSE 0: PAUSE 0: BEEP .06,12";
  const visit = await Visit.begin(t, carrying(tune), { prepare: (page) => page.evaluateOnNewDocument(listen) });
  visit.write("tune.bas", tune);
  await visit.wait(20);
  assert.equal(await visit.page.evaluate(() => window.audio), undefined);
  await visit.page.keyboard.press("Shift");
  await until("there is sound", () => visit.page.evaluate(() => window.audio?.state === "running"));
  await visit.press("ab");
  await visit.wait(6);
  const wav = visit.snap(["tune.bas"], "tune.wav").subarray(44 + 2 * 882 * 20);
  const expected = Array.from({ length: wav.length / 2 }, (_, at) => wav.readInt16LE(2 * at)).filter(Boolean);
  assert(expected.length > 882);
  assert.deepEqual(await visit.page.evaluate(() => window.heard.filter(Boolean)), expected);
});

test("it fills the screen, and can be switched off and on", async (t) => {
  const visit = await Visit.begin(t);
  await visit.wait(100);
  await visit.page.click("#full");
  await until("the full screen", () => visit.page.evaluate(() => document.fullscreenElement !== null));
  await visit.clickOn("Switch off");
  await visit.wait(100);
  assert.match(await visit.read("#curtain p"), /is off/);
  await visit.page.click("#power");
  await visit.press("1");
  await visit.shows("labirintoa");
});

// Touch

test("a finger edits a maze and plays battleship", async (t) => {
  const visit = await Visit.begin(t, "#program=maze&seed=3", { device: PHONE });
  await visit.wait(1);
  await visit.clickOn("edit");
  await visit.click(6, 7);
  await visit.press("right", "down", "space");
  await visit.shows("labirintoa*");
  await visit.assertCanvasIsSnap("maze", "--seed", "3");

  await visit.go("#program=battleship&seed=3");
  await visit.wait(1);
  await visit.press("enter");
  await visit.click(4, 6);
  await visit.press("s", "enter");
  await visit.click(6, 8);
  await visit.wait(100);
  await visit.assertCanvasIsSnap("battleship", "--seed", "3");

});

for (const device of [{ ...PHONE, height: 844 }, { ...PHONE, width: 844, height: 390, isLandscape: true }]) {
  test(`large buttons alone lead everywhere at ${device.width}x${device.height}`, async (t) => {
    const visit = await Visit.begin(t, "#seed=3", { device });
    const choose = async (...rows) => {
      for (const words of rows) {
        await visit.choose(words);
        const small = await visit.page.$$eval("nav button, .targets button, body:not(.with-letters) .pad button", (all) =>
          all.filter((it) => it.offsetParent && Math.min(it.offsetWidth, it.offsetHeight) < 44).map((it) => it.outerHTML),
        );
        assert.deepEqual(small, []);
      }
    };
    await visit.wait(100);
    await choose("Maze", "edit");
    await visit.press("right");
    await choose("wall", "save", "ok");
    await visit.download("maze.txt");
    await choose("back", "more", "walk");
    assert(await visit.padKey("q"), "a walk has diagonals");
    await choose("back", "back", "Battleship", "Duel: easy", "auto", "go", "fire");
    await visit.shows("a0");
    await choose("back", "Keep it", "back", "Contest", "open", "try it", "new");
    await visit.press("1");
    await visit.shows("YOUR INPUT");
    await choose("done", "back", "back", "BASIC");
    await visit.press("print 6*77", "backspace", "enter");
    await visit.shows("42");
  });
}

test("the clock stands still behind the page's help", async (t) => {
  const visit = await Visit.begin(t, "#program=night&seed=5");
  await visit.press("right", "up");
  await visit.page.click("#about");
  await visit.page.evaluate(() => showFrames(500, 20));
  await visit.page.keyboard.press("Escape");
  await visit.wait(5);
  await visit.assertCanvasIsSnap("night", "--seed", "5");
});

test("a swipe scrolls the manual, and a slide draws walls", async (t) => {
  const visit = await Visit.begin(t, "#program=contest&name=hangman", { device: PHONE });
  const { touchscreen } = visit.page;
  await visit.swipe([16, 15], [16, 9]);
  visit.script.push("wheel 2");
  await visit.wait(5);
  await visit.assertCanvasIsSnap("contest", "hangman");

  const room = "0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n";
  await visit.go(`${carrying(room)}&name=room.txt`);
  await visit.wait(1);
  await visit.press("e");
  const rows = (await visit.text()).split("\n");
  const top = rows.findIndex((row) => row.includes("▤")) + 1;
  const left = rows[top].indexOf("▤") + 1;
  await touchscreen.touchStart(...(await visit.cell(left, top + 2)));
  await touchscreen.touchMove(...(await visit.cell(left + 4, top + 2)));
  await visit.shows("room.txt*");
  await touchscreen.touchEnd();
  await visit.press("save", "enter");
  await visit.wait(5);
  assert.match(String(await visit.download("maze.txt")), /^###\.$/m);
});

test("a thumb holds an arrow down, and rolls to the next", async (t) => {
  const visit = await Visit.begin(t, carrying('10 PRINT AT 0,0;"stick ";IN 31;".": GO TO 10'), { device: PHONE });
  const { touchscreen } = visit.page;
  await visit.wait(5);
  await touchscreen.touchStart(...(await visit.padKey("left")));
  await visit.shows("stick 2.");
  await touchscreen.touchMove(...(await visit.padKey("up")));
  await visit.shows("stick 8.");
  await touchscreen.touchEnd();
  await visit.shows("stick 0.");
});

// Files

test("a dropped, picked or pasted file opens in its program", async (t) => {
  const visit = await Visit.begin(t, "#seed=0");
  await visit.drop(visit.write("camí.txt", `\uFEFF${MAZE.replaceAll("\n", "\r\n")}`));
  await visit.shows("camí.txt 3x3");

  visit.xagua("maze", "solve", "rooms", "-o", "solved.png");
  await visit.drop(visit.path("solved.png"));
  await visit.shows("solved.png");

  visit.xagua("snap", "demo", "colours", "-o", "colours.png");
  await visit.drop(visit.path("colours.png"));
  await visit.shows("Clash");

  visit.xagua("basic", "tape", visit.write("sum.bas", "10 PRINT 1986+40"), "-o", "sum.tap");
  const [picker] = await Promise.all([visit.page.waitForFileChooser(), visit.page.click("#open")]);
  await picker.accept([visit.path("sum.tap")]);
  await visit.shows("2026");

  await visit.go("");
  await visit.paste('10 PRINT "pas";"ted"\r\n');
  await visit.shows("pasted");

  await visit.drop(visit.write("huge.txt", Buffer.alloc((16 << 20) + 1)));
  await visit.notes(/Cannot open huge.txt: .* 16 MiB/);
  await visit.drop(visit.write("letter.doc", Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0, 0])));
  await visit.notes(/Cannot open letter.doc: /);
  await visit.shows("pasted");
});

test("a paste goes into a field, or else is a file with a name of its own", async (t) => {
  const visit = await Visit.begin(t, "#program=maze");
  for (const name of ["pasted.txt", "pasted-2.txt"]) {
    await visit.paste(MAZE);
    await visit.shows(name);
  }
  await visit.go("#program=contest&name=beaks-and-legs");
  await visit.press("t", "1", "enter");
  await visit.paste("45");
  await visit.shows("45 90");
});

test("a save is a download, and so is a picture", async (t) => {
  const visit = await Visit.begin(t, "#program=maze");
  await visit.press("e", "down", "down", "space", "w", "mine.txt", "enter");
  await visit.wait(5);
  const saved = await visit.download("mine.txt");
  visit.snap(["maze"], "snap.txt");
  assert.deepEqual(saved, fs.readFileSync(visit.path("mine.txt")));

  await visit.page.keyboard.press("F2");
  await visit.wait(1);
  const png = await visit.download("xagua-001.png");
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [960, 720]);

  await visit.go("");
  await visit.press("l", "mine", "enter");
  await visit.shows("mine.txt 8x8");
});

test("the television look is remembered, and F9 makes a film", async (t) => {
  const visit = await Visit.begin(t, "#program=demo&name=colours");
  const colours = () =>
    visit.page.$eval("#screen", (canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
  await visit.wait(2);
  assert.ok((await colours()) <= 15);
  await visit.page.keyboard.press("F4");
  await visit.go("#program=demo&name=font");
  await visit.wait(2);
  assert.ok((await colours()) > 100);

  await visit.page.keyboard.press("F9");
  for (let frames = 0; frames < 10; frames++) {
    await visit.wait(1);
    await new Promise((done) => setTimeout(done, 100));
  }
  await visit.page.keyboard.press("F9");
  const isMp4 = await visit.page.evaluate(() => MediaRecorder.isTypeSupported("video/mp4;codecs=avc1,mp4a.40.2"));
  assert.ok((await visit.download(`xagua-001.${isMp4 ? "mp4" : "webm"}`)).length > 1000);
});

test("a listing that saves in a loop gets one download for a key", async (t) => {
  const visit = await Visit.begin(t, carrying('10 FOR n=1 TO 9: SAVE "copy"+STR$ n: NEXT n'));
  await visit.shows("press any key");
  await visit.press("enter");
  await visit.wait(200);
  await visit.download("copy1.tap");
  assert.deepEqual(fs.readdirSync(visit.path("downloads")), ["copy1.tap"]);
});

test("the language, the sound and unsaved work are remembered", async (t) => {
  const visit = await Visit.begin(t);
  await visit.wait(100);
  await visit.clickOn("Català");
  await visit.press("mute", "b", '10 PRINT "kept"', "enter");
  await visit.go("#program=basic");
  await visit.takeUpDraft();
  await visit.shows('PRINT "kept"');
  assert.equal(await visit.read("#open"), "Obre");
  assert(await visit.page.$('#sound[aria-pressed="false"]'));
});

test("a second tab is offered the first one's draft only once that has closed", async (t) => {
  const first = await Visit.begin(t, "#program=basic");
  await first.press('10 PRINT "mine"', "enter");
  const second = await first.profile.newPage();
  await second.goto(first.home);
  const shows = (words) => second.$eval("#screen-text", (it, words) => it.textContent.includes(words), words);
  await until("the menu", () => shows("Switch off"));
  assert(!(await shows("unfinished")));
  await first.page.close();
  await until("the offer", () => shows("1 unfinished"));
});

test("it runs with no network once it has been visited, and can be installed", async (t) => {
  const visit = await Visit.begin(t, "");
  await visit.page.evaluate(() => navigator.serviceWorker.ready);
  const session = await visit.page.createCDPSession();
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  const needed = fs.readdirSync(SITE).filter((name) => !name.startsWith("licences"));
  const isKept = (name) => visit.page.evaluate(async (name) => Boolean(await caches.match(name)), name);
  for (const name of needed) assert(await isKept(name), name);
  await visit.whileServerIsDown(async () => {
    await visit.go("#program=maze");
    await visit.shows("labirintoa");
  });
});

test("storage of version 1 is read", async (t) => {
  const visit = await Visit.begin(t);
  await visit.page.evaluate((json) => Object.assign(localStorage, JSON.parse(json)), sample("browser-storage-1.json"));
  await visit.go("#program=basic");
  await visit.takeUpDraft();
  await visit.shows('PRINT "kept"');
  assert.equal(await visit.read("#open"), "Abrir");
  assert(await visit.page.$('#sound[aria-pressed="false"]'));
  await visit.go("");
  await visit.wait(100);
  await visit.press("l", "cam", "enter");
  await visit.shows("camí.txt 3x3");
});

test("it runs with storage refused, and says that work is not kept", async (t) => {
  const refuse = () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("") });
  const visit = await Visit.begin(t, "#program=basic", { prepare: (page) => page.evaluateOnNewDocument(refuse) });
  await visit.press("10 stop", "enter");
  await visit.notes(/storage is off or full/);
});

test("a draft that can never be stored costs no stored file, and its old copy goes with it", async (t) => {
  const visit = await Visit.begin(t);
  const kept = await visit.page.evaluate(async () => {
    const [{ Memory }, { Shelf }] = await Promise.all([import("./memory.js"), import("./shelf.js")]);
    const shelf = new Shelf([]);
    const memory = new Memory((store) => shelf.makeRoom(store), () => {});
    const has = (part) => Object.keys(localStorage).some((key) => key.includes(part));
    shelf.write("/pasted.bas", new Uint8Array(9));
    memory.remember("unsaved.maze.1@f", "old");
    memory.remember("unsaved.maze.2", "x".repeat(20e6));
    memory.forget("unsaved.maze.1@f");
    const atRisk = [has("pasted.bas"), has("maze.1@f")];
    memory.forget("unsaved.maze.2");
    return [...atRisk, has("maze.1@f")];
  });
  assert.deepEqual(kept, [true, true, false]);
});

// Addresses

test("a shared link opens the same maze in another browser", async (t) => {
  const teacher = await Visit.begin(t, "#seed=7");
  await teacher.drop(teacher.write("a&b #1.txt", MAZE));
  await teacher.shows("3x3");
  await teacher.page.click("#share");
  await until("a link", () => teacher.read("#share-link"));
  const link = await teacher.read("#share-link");

  const pupil = await Visit.begin(t, link.replace(teacher.home, ""));
  await pupil.wait(20);
  await pupil.assertCanvasIsSnap(teacher.path("a&b #1.txt"), "--seed", "7");

  await pupil.go(sample("address-1.txt").trim());
  await pupil.wait(2);
  await pupil.assertCanvasIsSnap(pupil.write("el camí.txt", MAZE), "--seed", "7", "--lang", "ca");
});

test("Share offers the work that is on the screen", async (t) => {
  const author = await Visit.begin(t, "#program=basic");
  await author.press("10 print 6*7", "enter");
  await author.page.click("#share");
  await until("a link", () => author.read("#share-link"));
  const reader = await Visit.begin(t, (await author.read("#share-link")).replace(author.home, ""));
  await reader.shows("42");
});

test("an address that is bad or past a limit is refused, and the menu runs", async (t) => {
  const padded = (bytes) => carrying(MAZE.padEnd(bytes, "\n"));
  const visit = await Visit.begin(t, padded(65536));
  await visit.shows("3x3");
  await visit.go("#program=maze&x=".padEnd(8001, "x"));
  await visit.shows("labirintoa");
  for (const [address, cause] of [
    [padded(65537), /64 KiB/],
    ["#program=maze&x=".padEnd(8002, "x"), /8000 characters/],
    [carrying(MAZE).slice(0, -2), /damaged/],
    ["#v=1&name=cut.txt&se", /damaged/],
    ["#v=2&program=maze", /later version/],
    ["#seed=18446744073709551616", /whole number/],
    ["#program=chess", /the programs are menu, maze/],
    ["#program=maze&name=<b>bold", /<b>bold/],
  ]) {
    await visit.go(address);
    await visit.notes(cause);
    await visit.shows("Switch off");
  }
});
