// The words by which a list of names is understood, in the game's languages.

/** Lower case, without accents or punctuation, as the words below are written. */
function plain(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^\p{L}]+/gu, " ")
    .trim();
}

const PERSON =
  "(?:students?|pupils?|child|children|players?|members?|people|participants?|attendees?|" +
  "schuler(?: ?in(?:nen)?)?|kind(?:er|es|eren)?|spieler|teilnehmer|eleves?|enfants?|joueurs?|" +
  "alumn[oa]s?(?: a)?|estudi?antes?|j[uo]gador(?:es)?|alun[oa]s?(?: a)?|leerling(?:en)?|spelers?|" +
  "生徒|児童|الطالبة?|التلميذة?)";

function heading(words: string): RegExp {
  const of = "(?:(?:of|des|de l|de|du|del|do|da|van) )?";
  return new RegExp(`^(?:${PERSON}(?: s)? ?)?(?:${words})(?: s)?(?: ${of}${PERSON})?$`, "u");
}

const HEADINGS = {
  given: heading(
    "first(?: ?names?)?|(?:given|preferred|christian) ?names?|forenames?|vornamen?|rufname|prenoms?|" +
      "nombres? de pila|prime(?:r nombre|iro nome)|nome proprio|voorna(?:am|men)|roepnaam|名|下の名前|الاسم الاول",
  ),
  particle: heading("tussenvoegsels?|voorvoegsels?"),
  surname: heading(
    "last(?: ?names?)?|(?:sur|family ?)names?|(?:nach|familien|zu)namen?|noms? de famille|" +
      "(?:primer |segundo )?apellidos?(?: [pm]aterno)?|sobrenomes?|apelidos?|ultimo nome|achterna(?:am|men)|" +
      "姓|名字|苗字|اسم العايلة|العايلة|اللقب|الاسم الاخير",
  ),
  name: heading(
    `${PERSON}|(?:full ?|display )?names?|namen|noms?(?: complet| et prenoms?| prenoms?)?|` +
      "nombres?(?: completo| y apellidos?)?|apellidos y nombres?|nomes?(?: completo)?|(?:volledige )?naam|" +
      "氏名|名前|الاسم(?: الكامل)?|الاسماء|اسم",
  ),
  other: heading("no|nr|id|e ?mail(?: address)?|courriel|correo|番号|出席番号|الرقم"),
};

export type Column = keyof typeof HEADINGS;

export function columnHeaded(cell: string): Column | undefined {
  const words = plain(cell);
  return (Object.keys(HEADINGS) as Column[]).find((column) => HEADINGS[column].test(words));
}

const TITLE =
  /(?:^| )(?:class|grade|year|list|roster|register|total|exported|klassen?|\p{L}*liste|classe|clase|curso|lista|turma|klas|groep|\p{L}*lijst|الصف|قايمة)(?: |$)|名簿|年 組/u;

/** A line about the list, such as "Class 3b". Further down, "Jo List" is a person. */
export function isTitle(line: string, isTop: boolean): boolean {
  const mayBe = /\p{Nd}/u.test(line) || (isTop && !isCommonFirstName(line));
  return /[:：]$/.test(line) || (mayBe && TITLE.test(plain(line)));
}

const COMMON_FIRST_NAMES = new Set(
  `ada adam ahmed alex alice amelia amir ana anna antonio arthur ava beatriz ben bram camille carlos
  carmen charlie charlotte chloe clara daan daniel david davi diego elena elias ella emil emily emma
  enzo eva fatima felix finn freya gabriel george grace hanna hannah harry helena henry hugo ines
  isabella isla ivy jack jade jan javier joao john jonas jose juan jules julia laura lea lena leo leon
  liam lily lina lotte louis louise luca lucas lucia luis luiza lukas manon manuel maria marie mary
  mateo max mia michael miguel mila mohammed muhammad nina noah noor oliver olivia omar oscar pablo
  paul paula pedro peter rafael sam sara sarah sem sofia sophia sophie tess theo tim tom valentina
  yusuf zoe محمد احمد علي عمر يوسف فاطمة مريم سارة ليلى نور`.split(/\s+/),
);

/** Only a clue to which way round a list is, where nothing else tells. */
export function isCommonFirstName(name: string): boolean {
  return COMMON_FIRST_NAMES.has(plain(name).split(" ")[0]);
}
