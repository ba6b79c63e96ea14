// A benchmark: how soon the built page draws, and how smoothly at 160×45.

import { browser, noteFrames, visit } from "./visit.js";

/** With cells of 9 by 18 pixels, and the bar. */
const viewport = { width: 160 * 9, height: 45 * 18 + 56 };
const SLOW_COUNT = "hcp(n)*hcp(s)*losers(e)*losers(w)==7";
/** Each has its address, keys to get ready, the key that is measured, and for how many milliseconds. */
const RUNS = {
  dealing: ["", "+++", " ", 4000],
  "dealing with odds": ["game=holdem", "+++", " ", 4000],
  "dealing during a count": [`game=bridge&direct&where=${SLOW_COUNT}`, "", " ", 4000],
  "sorting whole cards": ["game=doudizhu", "\n", "s", 450],
  "an audit": ["", "\t\t", " ", 4000],
};

for (const [name, [address, keys, key, milliseconds]] of Object.entries(RUNS)) {
  await visit(`seed=7&${address}`, { viewport, before: noteFrames }, async (page) => {
    const first = await page.evaluate(() => performance.now());
    for (const key of keys) await page.keyboard.press(key.replace("\t", "Tab"));
    if (keys) await page.waitForTimeout(1500);
    await page.evaluate(() => (window.frameTimes = []));
    await page.keyboard.press(key);
    await page.waitForTimeout(milliseconds);
    const times = await page.evaluate(() => window.frameTimes);
    const rate = ((times.length - 1) * 1000) / (times.at(-1) - times[0]);
    const longest = Math.max(...times.slice(1).map((time, place) => time - times[place]));
    const frames = `${rate.toFixed(1)} frames a second, at most ${longest.toFixed()} ms apart`;
    console.log(`${name}: first frame within ${first.toFixed()} ms; ${frames}`);
  });
}
await browser.close();
