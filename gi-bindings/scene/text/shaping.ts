// Which text cannot be drawn a character at a time.

/** Hebrew and Arabic to Myanmar; Khmer and Mongolian; the other joined scripts of Asia; their later blocks. */
const JOINED =
  /[\u0590-\u109f\u1780-\u18af\u1900-\u1c4f\ua800-\uabff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{11fff}\u{1e800}-\u{1efff}]/u;
/** The signs that are excepted are plain ones in the bundled fonts, unless U+FE0F asks for their emoji. */
const EMOJI = /(?![©®‼™↔↕▪▫☺☻☼♀♂♠♣♥♦♪♫♬♯])[\p{Extended_Pictographic}\p{Emoji_Presentation}]|.(?=\ufe0f)/u;
const SHAPED = new RegExp(`${JOINED.source}|${EMOJI.source}`, 'gu');
const PAST_CYRILLIC = /[\u0590-\uffff]/;

export const INVISIBLE = /[\p{Cc}\p{Default_Ignorable_Code_Point}]/u;

export function needsShaping(text: string): boolean {
  return PAST_CYRILLIC.test(text) && text.search(SHAPED) >= 0;
}

export function shapedCharacters(text: string): string[] {
  return text.match(SHAPED) ?? [];
}

export function hasEmoji(text: string): boolean {
  return EMOJI.test(text);
}
