// Opens the built page from the disk, in the Chromium on the PATH or the one that CHROMIUM names.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";

export const PAGE = new URL("../../target/web/card-table.html", import.meta.url);
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
export const browser = await chromium.launch({ executablePath });

/** Runs `use` on the page, and then holds it to having made no request and no error. */
export async function visit(address, options, use) {
  const { before, step, ...settings } = options;
  const context = await browser.newContext({
    viewport: { width: 1366, height: 768 },
    locale: "en-GB",
    permissions: ["clipboard-read", "clipboard-write"],
    ...settings,
  });
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  page.on("request", (request) => {
    const isOwn = request.url().startsWith(PAGE.href) || request.url().startsWith("blob:");
    if (!isOwn) faults.push(request.url());
  });
  try {
    if (before) await page.addInitScript(before, step);
    await page.goto(`${PAGE.href}#${address}`);
    await shows(page, /\S/);
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

/**
 * For `before`: notes when each frame is drawn, since the page asks the browser once for each. With a
 * `step`, so many milliseconds seem to pass for each frame, however busy the machine is.
 */
export function noteFrames(step) {
  const ask = requestAnimationFrame;
  window.frameTimes = [];
  window.requestAnimationFrame = (draw) =>
    ask((now) => {
      window.frameTimes.push(now);
      draw(step ? window.frameTimes.length * step : now);
    });
}

export function screenOf(page) {
  return page.locator("canvas").textContent();
}

/** Waits until the table is still, with a match for this expression on it. */
export async function shows(page, text) {
  try {
    const has = (text) => text.test(document.querySelector("canvas").textContent);
    await page.waitForFunction(has, text, { polling: 20 });
  } catch {
    assert.fail(`${text} is not in\n${await screenOf(page)}`);
  }
}

/** Waits for a message, closes it, and returns what it said. */
export async function told(page) {
  const message = page.locator("#message");
  await message.waitFor();
  const text = await message.locator("p").textContent();
  await message.getByRole("button").click();
  return text;
}

/** Saves the deal under this name, and returns the download's text. */
export async function saved(page, name) {
  const downloading = page.waitForEvent("download");
  await page.keyboard.type(`w${name}\n`);
  const download = await downloading;
  assert.equal(download.suggestedFilename(), name);
  return readFileSync(await download.path(), "utf8");
}

/** Drops files, each a name and a text, on the page. */
export async function drop(page, ...files) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of files) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent("canvas", "drop", { dataTransfer });
}

/** Presses `y`, and returns the link once the browser has copied it. */
export async function copied(page) {
  await page.evaluate(() => navigator.clipboard.writeText("nothing"));
  await page.keyboard.press("y");
  for (let tries = 0; tries < 600; tries++) {
    const text = await page.evaluate(() => navigator.clipboard.readText());
    if (text !== "nothing") return text;
    await page.waitForTimeout(50);
  }
  assert.fail("no link was copied");
}

export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+v");
}
