// Uses the built page in Chromium, as its users do.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { after, test } from "node:test";
import { PAGE, PHONE, browser, drop, noteFrames, paste } from "./visit.js";
import { copied, saved, shows, told, visit } from "./visit.js";

const VECTORS = readFileSync(new URL("../../tests/data/vectors.tsv", import.meta.url), "utf8");
const BRIDGE_DEAL = VECTORS.split("\n")[2].split("\t")[1];
const MARKUP = "<img src=x onerror=document.title=1>";

after(() => browser.close());

const tap = (page, name) => page.getByRole("button", { name }).first().tap();
const addressHas = (page, part) => page.waitForURL((url) => url.hash.includes(part));
const frameCount = (page) => page.evaluate(() => window.frameTimes.length);
/** Waits until no frame has been drawn for a while. It needs `noteFrames`. */
const settle = (page) =>
  page.waitForFunction(() => performance.now() - window.frameTimes.at(-1) > 500, null, {
    polling: 50,
  });
const picture = (page) => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());

test("it is one small file, with its notices", () => {
  assert.ok(statSync(PAGE).size < 5_000_000);
  const page = readFileSync(PAGE, "utf8");
  for (const notice of ["Cen-cyun Liu", "SIL OPEN FONT LICENSE", "## ratatui v", "WHATWG"]) {
    assert.ok(page.includes(notice), notice);
  }
  assert.doesNotMatch(page, /&lt;year>|Copyright \(c\) *\n/);
});

test("every pinned deal comes out the same", async () => {
  const vectors = VECTORS.trimEnd().split("\n");
  assert.equal(vectors.length, 46);
  for (const [command, deal] of vectors.map((line) => line.split("\t"))) {
    const options = [...command.matchAll(/--(\w+) (?:'(.*?)'|(\S+))/g)];
    const address = new URLSearchParams(options.map(([, name, a, b]) => [name, a ?? b]));
    await visit(address, {}, async (page) => {
      assert.equal((await saved(page, "deal.line")).trimEnd(), deal, command);
    });
  }
});

test("a fresh seed is the browser's secure bytes", async () => {
  const before = () => (crypto.getRandomValues = (bytes) => bytes.fill(0xab));
  await visit("", { before }, (page) => addressHas(page, `seed=${"ab".repeat(32)}&`));
});

test("a reload and the copied link bring the deal back", async () => {
  await visit("game=doudizhu&watch=bombs", {}, async (page) => {
    await page.keyboard.press("e");
    await page.locator("#typing").waitFor();
    await page.keyboard.type("发牌 &#%+\nrlt");
    const link = await copied(page);
    await shows(page, /已复制/);
    assert.deepEqual(Object.fromEntries(new URLSearchParams(new URL(link).hash.slice(1))), {
      game: "doudizhu",
      seed: "发牌 &#%+",
      number: "2",
      watch: "bombs",
      lang: "zh-Hans",
      theme: "terminal",
    });
    const deal = await saved(page, "deal.line");
    await page.waitForURL((url) => url.href === link);
    await page.reload();
    await shows(page, /斗地主/);
    assert.equal(await saved(page, "deal.line"), deal);
  });
});

test("a deal that was drawn from a count comes back too", async () => {
  await visit("game=bridge&seed=7", {}, async (page) => {
    await page.keyboard.type("/spades(north) >= 12\n");
    await addressHas(page, "direct");
    const deal = await saved(page, "deal.line");
    assert.match(deal, /^(\wS ){12}/);
    await page.reload();
    await shows(page, /drawn/i);
    assert.equal(await saved(page, "deal.line"), deal);
  });
});

test("the lecture opens at a chapter, and the address follows it", async () => {
  await visit("lecture=2", {}, async (page) => {
    assert.match(await page.locator("#place").textContent(), /^2\. /);
    await page.keyboard.press("N");
    await addressHas(page, "lecture=3");
  });
});

test("a bad address gets a message, and stays text", async () => {
  const cases = [
    [`game=${MARKUP}`, MARKUP],
    ["number=-1", "'-1'"],
    ["seed=&number=3", "seed"],
    ["sede=7", "--seed"],
    ["lang=xx", "'xx'"],
    ["step=far", "'far'"],
    ["lecture=99", "'99'"],
    ["lang=zh-Hans&players=99", "网址"],
  ];
  for (const [address, part] of cases) {
    await visit(address, {}, async (page) => {
      assert.ok((await told(page)).includes(part), address);
      assert.equal(await page.locator("img").count(), 0);
      await page.waitForURL(/#game=standard&seed=\w{64}&number=1&lang=[\w-]+$/);
    });
  }
});

test("it follows the browser's language", async () => {
  await visit("", { locale: "zh-TW" }, async (page) => {
    await shows(page, /記憶體/);
    assert.equal(await page.locator("#menu-button").textContent(), "選單");
  });
  await visit("lang=zh-Hans", {}, async (page) => {
    await page.getByRole("button", { name: "菜单" }).click();
    await page.getByRole("link", { name: "发牌课" }).click();
    await page.locator("#place", { hasText: /^1\. .*抽/ }).waitFor();
  });
  await visit("lang=en", { locale: "zh-CN" }, (page) => shows(page, /Memory/));
});

test("cards glide, unless the browser asks for less motion", async () => {
  const framesOfASort = async (reducedMotion) => {
    let frames;
    await visit("seed=7", { reducedMotion, before: noteFrames, step: 10 }, async (page) => {
      await page.keyboard.press("Enter");
      await shows(page, /52 cards dealt[^]*Rarest/);
      const before = await frameCount(page);
      await page.keyboard.press("s");
      await shows(page, /· dealt/);
      frames = (await frameCount(page)) - before;
    });
    return frames;
  };
  assert.ok((await framesOfASort("reduce")) < 10);
  assert.ok((await framesOfASort("no-preference")) > 40);
});

test("it stops drawing when it is paused", async () => {
  await visit("seed=7", { before: noteFrames }, async (page) => {
    await page.keyboard.press("ArrowRight");
    await shows(page, /goes to Player 1/);
    await assert.doesNotReject(settle(page));
  });
});

test("keys work during a long count, and a link then gives the deal that is shown", async () => {
  const address = "game=bridge&seed=7&direct&where=hcp(n)*hcp(s)*losers(e)*losers(w)==7";
  await visit(address, {}, async (page) => {
    await page.keyboard.press("Escape");
    // A count that had ended would have been followed by deals tried.
    await shows(page, /stopped after 0 deals/i);
    assert.ok((await copied(page)).endsWith("#game=bridge&seed=7&number=1&lang=en"));
  });
});

test("the canvas holds nothing stale after frames from both copies", async () => {
  await visit("game=holdem&seed=7&lang=zh-Hans", { before: noteFrames }, async (page) => {
    await page.keyboard.type(`${"n".repeat(15)}]]`, { delay: 40 });
    await shows(page, /%/);
    await page.keyboard.type("\n");
    await shows(page, /✓/);
    await settle(page);
    const painted = await picture(page);
    const frames = await frameCount(page);
    await page.evaluate(() => dispatchEvent(new Event("resize")));
    await page.waitForFunction((frames) => window.frameTimes.length > frames, frames, {
      polling: 20,
    });
    await settle(page);
    assert.ok(painted === (await picture(page)));
  });
});

test("the two copies stay alike through a fresh seed, odds and an audit", async () => {
  const before = () => {
    window.workers = [];
    window.Worker = class extends Worker {
      place = window.workers.push(this);
    };
  };
  await visit("game=holdem", { before }, async (page) => {
    await page.keyboard.type("n".repeat(15), { delay: 20 });
    await shows(page, /%/);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Tab");
    await page.keyboard.type(" \n", { delay: 300 });
    await shows(page, /bias found in 200000/);
    const wholeFrames = await page.evaluate(() => {
      const call = { now: 0, random: new Uint8Array(32) };
      const argument = { Resize: { width: 1000, height: 700, pixel_ratio: 1 } };
      const frameOf = (worker) =>
        new Promise((resolve) => {
          worker.onmessage = ({ data }) => data.includes('"columns":111') && resolve(data);
          worker.postMessage({ ...call, name: "handle", argument });
          worker.postMessage({ ...call, name: "draw" });
        });
      return Promise.all(window.workers.map(frameOf));
    });
    assert.equal(wholeFrames.length, 2);
    assert.ok(wholeFrames[0] === wholeFrames[1]);
  });
});

test("a dropped, a chosen and a pasted file open", async () => {
  await visit("seed=7", {}, async (page) => {
    await drop(page, ["作业 1.txt", `${BRIDGE_DEAL}\n`.repeat(200)]);
    await shows(page, /作业 1\.txt · /);
    await page.keyboard.press("Tab");
    await shows(page, /Fail: bias found in 200 deals/);

    const choosing = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "menu" }).click();
    await page.getByRole("button", { name: "Open a file" }).click();
    const buffer = Buffer.from("\ufeff24 Forest\r\n36 Elf\r\n", "utf16le");
    await (await choosing).setFiles({ name: "green.txt", mimeType: "text/plain", buffer });
    await shows(page, /green · seed 7/);
    await page.keyboard.press("y");
    await shows(page, /It cannot hold this game/);
    await page.waitForURL(/#seed=7&number=1&lang=en$/);

    await paste(page, BRIDGE_DEAL);
    await shows(page, /pasted text · /);
    assert.equal((await saved(page, "again.line")).trimEnd(), BRIDGE_DEAL);
  });
});

test("a bad file gets a message, stays text and loses nothing", async () => {
  await visit("seed=7&number=3", {}, async (page) => {
    await drop(page, [`${MARKUP}.toml`, "name = ["]);
    assert.ok((await told(page)).includes(MARKUP));
    await drop(page, ["a.txt", BRIDGE_DEAL], ["b.txt", BRIDGE_DEAL]);
    assert.match(await told(page), /one file at a time/);
    assert.equal(await page.locator("img").count(), 0);
    await shows(page, /seed 7 · deal 3/);
  });
});

test("a phone deals by touch, upright and on its side", async () => {
  for (const viewport of [PHONE.viewport, { width: 844, height: 390 }]) {
    await visit("seed=7", { ...PHONE, viewport }, async (page) => {
      for (const name of ["deal", "← step", "→ step", "reshuffle", "sort", "end", "menu"]) {
        const box = await page.getByRole("button", { name }).first().boundingBox();
        assert.ok(box.width >= 44 && box.height >= 44, name);
        assert.ok(box.x + box.width <= viewport.width && box.y + box.height <= viewport.height);
      }
      await tap(page, "end");
      await shows(page, /52 cards dealt/);
      await page.locator("canvas").tap({ position: { x: 20, y: 5 } });
      await tap(page, "menu");
      await page.locator("li", { hasText: "a seed or a deal" }).getByRole("button").tap();
      await page.locator("#typing:focus").waitFor();
      // As an input method types: pinyin first, and then the characters in its place.
      const browserTools = await page.context().newCDPSession(page);
      const pinyin = { text: "fapai", selectionStart: 5, selectionEnd: 5 };
      await browserTools.send("Input.imeSetComposition", pinyin);
      await browserTools.send("Input.insertText", { text: "发牌" });
      await tap(page, "confirm");
      await addressHas(page, `seed=${encodeURIComponent("发牌")}&`);
    });
  }
});

test("a phone chooses a landlord, opens pasted text, and has the table's keys in the lecture", async () => {
  await visit("game=doudizhu&seed=7", PHONE, async (page) => {
    await tap(page, "end");
    await tap(page, "2 bottom");
    await addressHas(page, "landlord=2");
    await tap(page, "menu");
    await page.locator("textarea").fill("24 land\n36 spell");
    await tap(page, "Open this text");
    await shows(page, /60 cards/);
  });
  await visit("lecture=2", PHONE, async (page) => {
    await tap(page, "menu");
    await page.locator("li", { hasText: "choose an index" }).getByRole("button").first().tap();
    await page.locator("#typing:focus").waitFor();
  });
});

test("a ? in place of the # gives the same table, and any other query is passed over", async () => {
  await visit("", {}, async (page) => {
    await page.goto(`${PAGE.href}?game=bridge&seed=7`);
    await shows(page, /bridge · seed 7/);
    await page.goto(`${PAGE.href}?from=chat#game=skat&seed=8`);
    await shows(page, /skat · seed 8/);
  });
});

test("every game fits a small phone, on every screen", async () => {
  const small = { ...PHONE, viewport: { width: 360, height: 560 } };
  const games = new Set([...VECTORS.matchAll(/--game (\w+)/g)].map(([, game]) => game));
  for (const game of games) {
    await visit(`game=${game}`, small, async (page) => {
      for (const screen of [/Table/, /Race/, /Fairness/, /Memory/]) {
        await shows(page, screen);
        await page.keyboard.press("Tab");
      }
    });
  }
});

test("a card has no seam at a fractional zoom", async () => {
  await visit("lecture=2", { deviceScaleFactor: 1.25 }, async (page) => {
    // Along a line down the middle of a card, a seam would be a stripe one pixel high.
    const line = await page.locator("canvas").evaluate((canvas) => {
      const [x, y, height] = [canvas.width * 0.42, canvas.height * 0.35, canvas.height * 0.25];
      return [
        ...new Uint32Array(canvas.getContext("2d").getImageData(x, y, 1, height).data.buffer),
      ];
    });
    const isStripe = (colour, y) => colour !== line[y] && colour !== line[y + 2];
    assert.ok(new Set(line).size > 2);
    assert.deepEqual(line.slice(1, -1).filter(isStripe), []);
  });
});
