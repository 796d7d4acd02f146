// A classic script that runs before the game, and that browsers of any age must be able to read.
// It takes the game's place in one that is older than those in `browserslist`.

/** The build gives these: the words in each language, and the oldest browsers by name. */
declare const NOTICES: Record<string, Record<"app.oldBrowser" | "language.direction", string>>;
declare const OLDEST: string;

// The unit came with Safari 16.4 and Chrome 109, and the method with Firefox 115.
if (!(("CSS" in window && CSS.supports("height", "1lh")) || "fromAsync" in Array)) {
  const asked = navigator.language.split("-")[0];
  const language = asked in NOTICES ? asked : "en";
  const notice = document.createElement("p");
  notice.id = "old-browser";
  notice.lang = language;
  notice.dir = NOTICES[language]["language.direction"];
  notice.textContent = NOTICES[language]["app.oldBrowser"];
  notice.appendChild(document.createElement("br"));
  notice.appendChild(document.createTextNode(OLDEST));
  // Such a browser may understand little of the style sheet.
  notice.style.cssText =
    "max-width:30em;margin:2em auto;padding:1.5em;font:1.2rem/1.6 sans-serif;color:#222;background:#fff";
  document.body.replaceChild(notice, document.getElementById("app") as HTMLElement);
}
