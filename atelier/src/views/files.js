// The files of the book, as text.

import { markdown } from "@codemirror/lang-markdown";
import { StreamLanguage } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { EditorView, minimalSetup } from "codemirror";
import { lineNumbers } from "@codemirror/view";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { fileName } from "../archive.js";
import { ASIDE } from "../aside.js";
import { SETTINGS, asBytes, chaptersOf, folderOf, freeName, idOf, puzzlesOf, withText, without, withoutPuzzle } from "../book.js";
import { chapterFile, withoutChapter } from "../chapters.js";
import { Choice, Faults, FileButton, Notes, Text, html, useAnswer } from "../ui.js";

const MAX_PICTURE_BYTES = 8 << 20;

/** @param {{path: string, text: string, onInput: (text: string) => void}} props */
function Editor({ path, text, onInput }) {
  const [place, view, latest] = [useRef(/** @type {HTMLElement | null} */ (null)), useRef(/** @type {EditorView | null} */ (null)), useRef({ text, onInput })];
  latest.current = { text, onInput };
  useLayoutEffect(() => {
    const extensions = [
      minimalSetup,
      lineNumbers(),
      EditorView.lineWrapping,
      path.endsWith(".toml") ? StreamLanguage.define(toml) : path.endsWith(".md") ? markdown() : [],
      EditorView.contentAttributes.of({ "aria-label": `Texte de ${path}`, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && state.doc.toString() !== latest.current.text && latest.current.onInput(state.doc.toString())),
    ];
    view.current = new EditorView({ doc: text, extensions, parent: place.current ?? undefined });
    return () => view.current?.destroy();
  }, []);
  // The text also changes by « Annuler », or in another tab.
  useLayoutEffect(() => {
    const editor = view.current;
    if (editor && editor.state.doc.toString() !== text) editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: text } });
  }, [text]);
  return html`<div class="editor" ref=${place} />`;
}

/** @type {(book: import("../book.js").Book, path: string) => import("../book.js").Book} */
function withoutFile(book, path) {
  if (chaptersOf(book).includes(folderOf(path)) && path === chapterFile(book, folderOf(path))) return withoutChapter(book, folderOf(path));
  return puzzlesOf(book).includes(path) ? withoutPuzzle(book, path) : without(book, path);
}

/** @param {import("../form.js").Editing} props */
export function Files({ book, change }) {
  const [[wanted, setWanted], [name, setName], [remark, setRemark]] = [useState(SETTINGS), useState(""), useState("")];
  const path = book.has(wanted) ? wanted : SETTINGS;
  const puzzles = puzzlesOf(book);
  const file = puzzles.includes(path) ? path : puzzles[0];
  const { good, errors } = useAnswer(() => (file ? [{ ask: "preview", file }, asBytes(book)] : undefined), [book, file], 300);
  const text = book.get(path)?.text;
  const isValid = /^([\p{L}\d][\p{L}\d _-]*\/){0,3}[\p{L}\d][\p{L}\d _.-]*\.\w+$/u.test(name) && !book.has(name);
  /** @param {File} picture */
  const addPicture = async (picture) => {
    if (picture.size > MAX_PICTURE_BYTES) return setRemark("une image ne doit pas dépasser 8 Mo.");
    const [added, bytes] = [`images/${freeName(book, fileName(idOf(picture.name)))}.${fileName(picture.name.split(".").at(-1))}`, new Uint8Array(await picture.arrayBuffer())];
    change((book) => new Map(book).set(added, { bytes }));
    setWanted(added);
    setRemark("");
  };
  return html`
    <div class="filters">
      <${Choice} label="Fichier" value=${path} options=${[...book.keys()].filter((file) => file !== ASIDE).sort().map((file) => [file, file])} onChange=${setWanted} />
      <p><button disabled=${path === SETTINGS} onClick=${() => change((book) => withoutFile(book, path))}>Supprimer</button></p>
      <${Text} label="Nouveau fichier" placeholder="templates/style.css" value=${name} onInput=${setName} />
      <p><button disabled=${!isValid} onClick=${() => (change((book) => withText(book, name, "")), setWanted(name), setName(""))}>Créer</button></p>
      <p><${FileButton} label="Ajouter une image" accept=".png,.jpg,.jpeg,.gif,.webp,.svg" onFile=${addPicture} /></p>
    </div>
    ${text === undefined
      ? html`<p class="empty">Ce fichier n’est pas du texte. Pour montrer une image, écris dans une histoire : <code>![Sa description](${path})</code></p>`
      : html`<${Editor} key=${path} path=${path} text=${text} onInput=${(/** @type {string} */ typed) => change((book) => withText(book, path, typed), path)} />`}
    <${Faults} faults=${errors} withFiles />
    <${Notes} notes=${[...((!errors && good?.notes) || []), ...(remark ? [remark] : [])]} />`;
}
