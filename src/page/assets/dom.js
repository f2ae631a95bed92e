// Small helpers for the document. Text only ever goes in as text, never as markup.
/* exported byId, make, setEnabled, onPress, prefersStillness, glide */

/** @param {string} id */
function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
function make(tag, className, ...children) {
    const element = document.createElement(tag);
    if (className) element.className = className;
    element.append(...children);
    return element;
}

/**
 * Unlike `disabled`, this lets a button keep the keyboard's focus.
 * @param {HTMLElement} button
 * @param {boolean} isEnabled
 */
function setEnabled(button, isEnabled) {
    button.setAttribute("aria-disabled", `${!isEnabled}`);
}

/** @param {HTMLElement} button @param {() => void} action */
function onPress(button, action) {
    button.addEventListener("click", () => {
        if (button.getAttribute("aria-disabled") !== "true") action();
    });
    return button;
}

function prefersStillness() {
    return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Slides an element to where it now is from where it was, unless the reader prefers stillness.
 * @param {HTMLElement} element
 * @param {DOMRect} was
 * @param {number} duration In milliseconds.
 */
function glide(element, was, duration) {
    if (prefersStillness()) return;
    const now = element.getBoundingClientRect();
    const start = `translate(${was.x - now.x}px, ${was.y - now.y}px)`;
    element.animate({ transform: [start, "none"] }, { duration, easing: "ease-in-out" });
}
