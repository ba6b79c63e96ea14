// Puts the table, its scripts, its style and its notices into one page. web/build runs it.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const FOLDER = "../target/web";
const TABLE = "../target/wasm32-wasip1/release/card_table_page.wasm";
/** It shows when the table does not run, and so cannot come from the table's own languages. */
const STOPPED =
  "The table cannot run. Load the page again, in a browser of 2024 or later with scripts on.\n" +
  "牌桌无法运行。请用 2024 年以后的浏览器，开启脚本，重新打开本页。";

/** @type {(entry: string) => string} */
const bundled = (entry) => {
  const loader = /** @type {const} */ ({ ".gz": "binary" });
  const built = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    loader,
  });
  return built.outputFiles.map((file) => file.text).join("");
};

writeFileSync(`${FOLDER}/table.wasm.gz`, gzipSync(readFileSync(TABLE), { level: 9 }));
writeFileSync(`${FOLDER}/worker.txt`, bundled("scripts/worker.ts"));
const script = bundled("scripts/main.ts");
const hash = createHash("sha256").update(script).digest("base64");

// The browser then refuses any request, and any script but this one.
const policy =
  `default-src 'none'; script-src 'sha256-${hash}' 'wasm-unsafe-eval'; ` +
  "worker-src blob:; style-src 'unsafe-inline'; img-src data:";

/** @type {Record<string, string>} */
const parts = {
  "{{policy}}": policy,
  "{{style}}": `<style>${bundled("page.css")}</style>`,
  "{{notices}}": readFileSync(`${FOLDER}/notices.txt`, "utf8")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;"),
  "{{stopped}}": STOPPED,
  "{{script}}": `<script>${script}</script>`,
};
const page = readFileSync("page.html", "utf8").replace(/{{\w+}}/g, (slot) => parts[slot] ?? slot);
writeFileSync(`${FOLDER}/card-table.html`, page);
