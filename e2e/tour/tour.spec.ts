// Every screen in a made-up language, longer than English and right to left, on the narrowest
// phone. TOUR_LANGUAGES=de,ar takes the tour in real languages instead.
import { expect, test } from "../support/browser.js";
import { clippedTexts, textsOf } from "./inspect.js";
import { PSEUDO, speakPseudo } from "./language.js";
import { allScenes, NAMES, Stage } from "./stage.js";

const scenes = await allScenes();
const withoutNames = (text: string) =>
  NAMES.reduce((rest, name) => rest.replaceAll(name, ""), text);

for (const language of process.env.TOUR_LANGUAGES?.split(",") ?? [PSEUDO]) {
  test.describe(language, () => {
    test.use({
      locale: language === PSEUDO ? "en" : language,
      viewport: { width: 320, height: 640 },
    });

    for (const [name, scene] of Object.entries(scenes)) {
      test(`${name}: all words come from the catalogue, and fit`, async ({ page, server }) => {
        if (language === PSEUDO) await speakPseudo(page.context());
        const faults: string[] = [];
        async function look(state: string) {
          const texts = language === PSEUDO ? await textsOf(page) : [];
          const english = texts.filter((text) => /[A-Za-z][a-z]/.test(withoutNames(text)));

          const clipped = (await clippedTexts(page)).filter((text) =>
            /[\p{L}\d]/u.test(withoutNames(text)),
          );
          faults.push(...english.map((text) => `${state}: not from the catalogue: ${text}`));
          faults.push(...clipped.map((text) => `${state}: clipped: ${text}`));
        }
        await scene(new Stage(page, server.url, language, look));
        // A part that the scene did not wait for may still be fetching its messages.
        await page.context().unrouteAll({ behavior: "ignoreErrors" });
        expect([...new Set(faults)]).toEqual([]);
      });
    }
  });
}
