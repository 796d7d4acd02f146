/**
 * Lets the player choose a JSON file, and gives its bytes, or null if they cancel. It reads just
 * past `maxBytes`, which is enough for a reader to refuse a huge file quickly.
 */
export async function chooseFile(maxBytes: number): Promise<Uint8Array | null> {
  const input = document.createElement("input");
  input.type = "file";
  input.accept = ".json,.txt,application/json";
  await new Promise((done) => {
    input.onchange = input.oncancel = done;
    input.click();
  });
  const file = input.files?.[0];
  return file ? new Uint8Array(await file.slice(0, maxBytes + 1).arrayBuffer()) : null;
}
