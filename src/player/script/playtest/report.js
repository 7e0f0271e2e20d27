// Writes the attempts as a report. docs/web.md describes the text, and src/reports/report-read.c
// reads it.

const REPORT_VERSION = 2;
const REPORT_WIDTH = 64;
const MOST_ATTEMPTS = 10000;
const MOST_ATTEMPT_CHARACTERS = 1000000;
const LONGEST_TEXT = 200; // characters

/**
 * Leaves nothing that a chat or a mail reads as markup, or sets as typography: "--", "+-", "++", "3x3".
 * @param {string} text
 */
function encodeText(text) {
  const bytes = new TextEncoder().encode([...text].slice(0, LONGEST_TEXT).join(""));

  return Array.from(bytes, (byte, i) => {
    const [before, character] = [bytes[i - 1], byte].map((code) => String.fromCharCode(code));
    if (character === " " && before !== " ") return "+";
    return /[A-Za-z0-9]/.test(character) ? character : "%" + byte.toString(16).padStart(2, "0");
  })
    .join("")
    .replace(/x(?=\+?\d)/g, "%78");
}

/** @param {StoredAttempt} attempt */
function writeAttempt({ number, id, fingerprint, title, started, lastMoved, events }) {
  return `level ${number}, ${encodeText(id)}, ${fingerprint}, ${encodeText(title)}.\nattempt ${started}, ${lastMoved}, ${events}.`;
}

/** @returns {string[]} the earliest attempts, as many as a report may hold */
function writeAttempts() {
  let length = 0;

  return store
    .listObjects("attempt/")
    .slice(0, MOST_ATTEMPTS)
    .map(writeAttempt)
    .filter((attempt) => (length += attempt.length) <= MOST_ATTEMPT_CHARACTERS);
}

/**
 * FNV-1a, of 32 bits, over all but the white space.
 * @param {string} text
 */
function getChecksum(text) {
  let hash = 0x811c9dc5;

  for (const character of text.replace(/\s/g, "")) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return toHex(hash);
}

/**
 * Makes the lines equally long, since a chat would take a short rest such as "12." for a list.
 * @param {string} record
 */
function wrapRecord(record) {
  const count = Math.ceil(record.length / REPORT_WIDTH);

  return Array.from({ length: count }, (_item, i) => record.slice((i * record.length) / count, ((i + 1) * record.length) / count));
}

function writeReport() {
  // A later report must say so, even if the clock was put back.
  const written = Math.max(Date.now(), (Number(store.get("written")) || 0) + 1);
  store.set("written", String(written));

  const text = [
    `BEGIN SOKENBAN REPORT ${REPORT_VERSION}.`,
    `pack ${[pack.title, pack.author, pack.id].map(encodeText).join(", ")}.`,
    `tester ${getTester()}, ${encodeText(store.get("name").trim())}.`,
    `written ${written}.`,
    ...writeAttempts(),
  ].join("\n");
  return `${text.split("\n").flatMap(wrapRecord).join("\n")}\nEND SOKENBAN REPORT ${getChecksum(text)}.\n`;
}
