// Every screen in a made-up language, longer than English and right to left, on the narrowest
// phone. TOUR_LANGUAGES=de,ar takes the tour in real languages instead.
import { expect, test } from "../../support/browser.js";
import { launchOptions } from "../../support/chromium.js";
import { clippedTexts, textsOf } from "./inspect.js";
import { PSEUDO, speakPseudo } from "./language.js";
import { allScenes, NAMES, Stage } from "./stage.js";
import { borrowedStyles } from "./styles.js";

// Unlike most tests, the tour loads the textures.
test.use({ launchOptions });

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
      test(`${name}: words come from the catalogue and fit, and no style is borrowed`, async ({
        page,
        server,
      }) => {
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
          faults.push(...(await borrowedStyles(page)).map((rule) => `${state}: borrows ${rule}`));
        }
        await scene(new Stage(page, server.url, language, look));
        expect([...new Set(faults)]).toEqual([]);
      });
    }
  });
}
