// Our additions to the protocol, by which a client shows the script's window. See docs/editors.md.

/** An event with the `html` of a page to show. */
export const OPEN_PAGE = 'sunflurry/openPage';
/** An event with a `text` to post to the page. */
export const TO_PAGE = 'sunflurry/toPage';
/** A request with a `text` that the page has posted. */
export const FROM_PAGE = 'sunflurry/fromPage';
