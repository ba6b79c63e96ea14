// Files that are dropped, chosen or pasted, and files that are saved.

import { tell, words } from "./controls";
import { chooser, menu, openButton, pasteBox, readButton, typing } from "./elements";
import type { Input, NamedBytes } from "./protocol";

/** Each copy of the table holds the whole file. */
const MOST_MEGABYTES = 100;
const MEGABYTE = 1_000_000;

export function listenForFiles(send: (input: Input, file?: NamedBytes) => void): void {
  const open = (files: Iterable<File>): void => {
    const [file, another] = files;
    if (!file) return;
    if (another) return tell(words.oneFile);
    if (file.size > MOST_MEGABYTES * MEGABYTE) {
      return tell(file.name, words.tooLarge.replace("{megabytes}", String(MOST_MEGABYTES)));
    }
    menu.close();
    file.arrayBuffer().then(
      (bytes) => send({ Open: file.name }, { name: file.name, bytes }),
      () => tell(file.name, words.unreadable),
    );
  };
  const openText = (text: string): void => open([new File([text], words.pasted)]);
  const take = (event: Event, given: DataTransfer | null): void => {
    if (event.target === pasteBox && !given?.files.length) return;
    event.preventDefault();
    const text = given?.getData("text");
    if (given?.files.length) open(given.files);
    else if (text && event.target === typing) send({ Event: { Paste: text } });
    else if (text) openText(text);
  };
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => take(event, event.dataTransfer);
  document.onpaste = (event) => take(event, event.clipboardData);
  readButton.onclick = () => openText(pasteBox.value);
  openButton.onclick = () => chooser.click();
  chooser.onchange = () => {
    open(chooser.files ?? []);
    // The same file may be chosen again, once it is mended.
    chooser.value = "";
  };
}

export function download(name: string, bytes: number[]): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new File([new Uint8Array(bytes)], name));
  link.download = name;
  link.click();
}
