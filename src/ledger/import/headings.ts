// What a column's heading says of it, in each of the game's languages.
import { plainDigits } from "../../record/digits.js";

/** A heading of several words has the first of their roles: "Game date" is a date. */
const WORDS = {
  /** A figure that is worked out from the scores, in a column or in a row. */
  summary: `average averages avg mean median best worst wins winner winners rank ranking place position count
    subtotal durchschnitt schnitt mittelwert siege sieger gewinner platz rang moyenne victoires gagnant
    vainqueur classement promedio media victorias ganador puesto vitorias vencedor posicao gemiddelde
    gemiddeld overwinningen winnaar plaats 平均 勝者 優勝 勝利数 順位 المتوسط الفائز الترتيب`,
  other: `note notes comment comments remarks venue location team club week month year season league
    attendance duration lowest highest won seat turns email notiz notizen bemerkung bemerkungen kommentar ort woche kw monat
    jahr saison remarque remarques commentaire lieu equipe semaine mois annee notas comentario comentarios
    lugar equipo semana mes ano temporada observacoes local opmerking opmerkingen notitie locatie maand
    jaar seizoen 備考 メモ 場所 週 曜日 ملاحظات المكان الأسبوع`,
  date: "date dates datum spieldatum speeldatum fecha data 日付 日時 年月日 開催日 التاريخ تاريخ",
  time: `time timestamp datetime utc when zeit uhrzeit zeitstempel wann heure horodateur hora horario tijd
    tijdstip 時刻 時間 タイムスタンプ الوقت وقت الساعة`,
  day: "day weekday night evening tag spieltag wochentag jour journee dia jornada dag speeldag 日 اليوم",
  rules: "rules preset regeln regles reglas regras regels spelregels ルール القواعد",
  score: `score scores points pts punkte punktzahl punktestand pointage puntos puntuacion puntaje pontos
    pontuacao placar punten スコア 得点 点数 点 النقاط نقاط النتيجة نتيجة الدرجة`,
  total: `total totals sum summe gesamt gesamtsumme insgesamt somme totaux suma totales soma totais totaal som
    合計 計 総計 المجموع مجموع الإجمالي`,
  result: "result ergebnis resultat resultado resultaat uitslag 結果",
  name: `name names player players who person surname spieler spielerin spielername vorname nachname
    teilnehmer nom prenom joueur joueurs joueuse nombre apellido jugador jugadores jugadora nome jogador jogadores
    jogadora naam voornaam achternaam speler spelers 名前 氏名 プレイヤー プレーヤー プレイヤー名 選手 参加者 الاسم اسم اللاعب لاعب`,
  game: `game games match round table heat spiel spiele partie runde tisch jeu manche tour partida juego ronda mesa
    jogo rodada spel partij potje wedstrijd ronde tafel ゲーム 試合 回戦 ラウンド 卓 اللعبة لعبة المباراة الجولة الطاولة`,
  index: "id no nr num number numero nummer index row # 番号 رقم",
};

/** These only qualify other words. Alone they may be someone's initials. */
const FILLER =
  /^(n|of|the|at|on|played|finished|final|first|last|full|start|d[aeou]|de[lrs]|la|van)$/;

export type Role = keyof typeof WORDS;

const ROLES = Object.keys(WORDS) as Role[];

/** Its words, without case, accents or numbers. */
export function wordsOf(text: string): string[] {
  const plain = plainDigits(text.slice(0, 200)).normalize("NFD").replace(/\p{M}/gu, "");
  return plain.toLowerCase().match(/\p{L}+|#/gu) ?? [];
}

const ROLE_OF_WORD = new Map(ROLES.flatMap((role) => wordsIn(role).map((word) => [word, role])));

function wordsIn(role: Role): string[] {
  return WORDS[role].split(/\s+/).flatMap(wordsOf);
}

/** Undefined if any word is unknown, since "Ada Day" is a player. */
export function roleOf(heading: string): Role | undefined {
  const bare = heading.slice(0, 200).replace(/[(（].*|(?<=\p{Ll})(?=\p{Lu})/gu, " ");
  const roles = wordsOf(bare).flatMap((word) =>
    FILLER.test(word) ? [] : [ROLE_OF_WORD.get(word)],
  );
  return roles.includes(undefined) ? undefined : ROLES.find((role) => roles.includes(role));
}

/** Whether a cell begins a row of sums, as "Total for March" does. */
export function isSummary(cell: string): boolean {
  const roles = wordsOf(cell).map((word) => ROLE_OF_WORD.get(word));
  return roles.includes("total") || roles.includes("summary") || roleOf(cell) === "game";
}
