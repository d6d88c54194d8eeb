// The page's texts, in English, Catalan and Spanish. The screen's own are in roms/words/.

export const LANGUAGES = ["en", "ca", "es"];

/** @type {Partial<Record<string, [string, string, string]>>} */
const WORDS = {
  hint: [
    "Drop a maze, a picture, a tape or a listing here",
    "Arrossega aquí un laberint, una imatge, una cinta o un llistat",
    "Arrastra aquí un laberinto, una imagen, una cinta o un listado",
  ],
  drop: ["Let go to open it", "Deixa'l anar per obrir-lo", "Suéltalo para abrirlo"],
  typing: [
    "The computer's keyboard. Shift+Tab leaves it",
    "El teclat de l'ordinador. Se'n surt amb Maj+Tab",
    "El teclado del ordenador. Se sale con Mayús+Tab",
  ],
  open: ["Open", "Obre", "Abrir"],
  paste: ["Paste", "Enganxa", "Pegar"],
  share: ["Share", "Comparteix", "Compartir"],
  picture: ["Save a picture (F2)", "Desa una imatge (F2)", "Guardar una imagen (F2)"],
  television: ["Television look (F4)", "Aspecte de televisor (F4)", "Aspecto de televisor (F4)"],
  filming: ["Filming. F9 stops.", "Filmant. F9 atura.", "Filmando. F9 para."],
  sound: ["Sound (F3)", "So (F3)", "Sonido (F3)"],
  keys: ["Keys on the screen", "Tecles a la pantalla", "Teclas en pantalla"],
  full: ["Full screen", "Pantalla completa", "Pantalla completa"],
  about: ["Help", "Ajuda", "Ayuda"],
  close: ["Close", "Tanca", "Cerrar"],

  loading: ["Loading…", "S'està carregant…", "Cargando…"],
  power: ["Switch on", "Engega", "Encender"],
  off: ["The computer is off.", "L'ordinador està apagat.", "El ordenador está apagado."],
  crashed: [
    "The computer has stopped, perhaps for lack of memory. What it had remembered is safe.",
    "L'ordinador s'ha aturat, potser per falta de memòria. El que recordava no s'ha perdut.",
    "El ordenador se ha parado, quizá por falta de memoria. Lo que recordaba no se ha perdido.",
  ],
  "no-start": [
    "The computer cannot start: xagua.wasm did not arrive, or this browser cannot run it.",
    "L'ordinador no es pot engegar: xagua.wasm no ha arribat, o aquest navegador no el pot executar.",
    "El ordenador no puede arrancar: xagua.wasm no ha llegado, o este navegador no puede ejecutarlo.",
  ],

  downloaded: ["Downloaded {0}", "S'ha baixat {0}", "Se ha descargado {0}"],
  shelf: [
    "LOAD has what you saved or opened here. For another file, use Open.",
    "LOAD té el que has desat o obert aquí. Per a un altre fitxer, fes servir Obre.",
    "LOAD tiene lo que has guardado o abierto aquí. Para otro archivo, usa Abrir.",
  ],
  "not-remembered": [
    "This browser's storage is off or full. Save your work before you leave.",
    "L'emmagatzematge del navegador està desactivat o ple. Desa la feina abans de marxar.",
    "El almacenamiento del navegador está desactivado o lleno. Guarda tu trabajo antes de salir.",
  ],
  safari: [
    "Safari deletes unsaved work after a week without a visit. Save it, or add xagua to the Home Screen or the Dock.",
    "El Safari esborra la feina sense desar si no tornes en una setmana. Desa-la, o afegeix xagua a la pantalla d'inici o al Dock.",
    "Safari borra el trabajo sin guardar si no vuelves en una semana. Guárdalo, o añade xagua a la pantalla de inicio o al Dock.",
  ],
  reading: ["Reading {0}…", "S'està llegint {0}…", "Leyendo {0}…"],
  "cannot-open": ["Cannot open {0}: {1}", "No es pot obrir {0}: {1}", "No se puede abrir {0}: {1}"],
  "cannot-open-file": [
    "Cannot open {0}: {1}. Mazes, pictures, tapes and listings open here.",
    "No es pot obrir {0}: {1}. Aquí s'obren laberints, imatges, cintes i llistats.",
    "No se puede abrir {0}: {1}. Aquí se abren laberintos, imágenes, cintas y listados.",
  ],
  "the-link": ["this link", "aquest enllaç", "este enlace"],
  "the-text": ["this text", "aquest text", "este texto"],
  pasted: ["pasted", "enganxat", "pegado"],
  shared: ["shared", "compartit", "compartido"],
  "too-large": ["it is past the limit of {0} MiB", "passa del límit de {0} MiB", "pasa del límite de {0} MiB"],
  unreadable: ["it cannot be read as a file", "no es pot llegir com a fitxer", "no se puede leer como archivo"],
  "link-too-large": [
    "a link holds up to {0} characters, and a file of up to {1} KiB",
    "en un enllaç hi caben {0} caràcters, i un fitxer de fins a {1} KiB",
    "en un enlace caben {0} caracteres, y un archivo de hasta {1} KiB",
  ],
  "link-damaged": ["it is damaged or cut short", "està malmès o tallat", "está dañado o cortado"],
  "link-later": [
    "it is for a later version of xagua",
    "és per a una versió posterior de xagua",
    "es para una versión posterior de xagua",
  ],
  "link-seed": [
    "a seed is a whole number from 0 to 18446744073709551615",
    "la llavor és un nombre enter entre 0 i 18446744073709551615",
    "la semilla es un número entero entre 0 y 18446744073709551615",
  ],
  "link-program": ["the programs are {0}", "els programes són {0}", "los programas son {0}"],

  "paste.title": ["Paste a text", "Enganxa un text", "Pega un texto"],
  "paste.run": ["Use it", "Fes-lo servir", "Usarlo"],

  "share.title": ["Share a link", "Comparteix un enllaç", "Compartir un enlace"],
  "share.about": [
    "Your maze or listing travels inside the link, as it is now.",
    "El teu laberint o llistat viatja dins l'enllaç, tal com està ara.",
    "Tu laberinto o listado viaja dentro del enlace, tal como está ahora.",
  ],
  "share.what": ["It opens", "Què obre", "Qué abre"],
  "share.files": ["Your files", "Els teus fitxers", "Tus archivos"],
  "share.seed": [
    "Seed: with one, everyone gets the same game",
    "Llavor: si n'hi ha, tothom té la mateixa partida",
    "Semilla: si la hay, todos tienen la misma partida",
  ],
  "share.language": ["Always in English", "Sempre en català", "Siempre en español"],
  "share.link": ["The link", "L'enllaç", "El enlace"],
  "share.copy": ["Copy", "Copia", "Copiar"],
  "share.copied": ["Copied.", "S'ha copiat.", "Copiado."],
  "share.copy-yourself": [
    "The link is selected: copy it.",
    "L'enllaç està seleccionat: copia'l.",
    "El enlace está seleccionado: cópialo.",
  ],
  "program.menu": ["Menu", "Menú", "Menú"],
  "program.maze": ["Maze", "Laberint", "Laberinto"],
  "program.night": ["Night run", "De nit", "De noche"],
  "program.battleship": ["Battleship", "Vaixells", "Barcos"],
  "program.contest": ["Contest", "Concurs", "Concurso"],
  "program.demo": ["Demos", "Demos", "Demos"],
  "program.show": ["Show", "Mostra", "Muestra"],
  "program.tape": ["Tapes", "Cintes", "Cintas"],
  "program.view": ["Pictures", "Imatges", "Imágenes"],
  "program.basic": ["BASIC", "BASIC", "BASIC"],

  "about.title": ["A tiny home computer", "Un petit ordinador domèstic", "Un pequeño ordenador doméstico"],
  "about.keys": [
    "Each screen's main actions are buttons at its foot, and Tab opens a menu of the rest. F1 explains a screen, and Esc leads back.",
    "Les accions principals són els botons de sota, i Tab obre un menú amb la resta. F1 explica la pantalla, i Esc torna enrere.",
    "Las acciones principales son los botones de abajo, y Tab abre un menú con las demás. F1 explica la pantalla, y Esc vuelve atrás.",
  ],
  "about.touch": [
    "By finger: tap the screen or the large buttons. Swipe up or down to scroll, and slide to aim or to draw walls. ABC brings up a keyboard.",
    "Amb el dit: toca la pantalla o els botons grans. Llisca amunt o avall per desplaçar-te, i arrossega per apuntar o dibuixar parets. ABC mostra un teclat.",
    "Con el dedo: toca la pantalla o los botones grandes. Desliza arriba o abajo para desplazarte, y arrastra para apuntar o dibujar paredes. ABC muestra un teclado.",
  ],
  "about.files": [
    "Drop, open or paste a maze, a picture, a tape or a BASIC listing. What you save is downloaded.",
    "Arrossega, obre o enganxa un laberint, una imatge, una cinta o un llistat de BASIC. El que desis es baixarà.",
    "Arrastra, abre o pega un laberinto, una imagen, una cinta o un listado de BASIC. Lo que guardes se descargará.",
  ],
  "about.privacy": [
    "Your files, names and scores stay in this browser. Nothing is sent anywhere.",
    "Els teus fitxers, noms i rècords es queden en aquest navegador. No s'envia res enlloc.",
    "Tus archivos, nombres y récords se quedan en este navegador. No se envía nada a ningún sitio.",
  ],
  "about.licences": ["Licences", "Llicències", "Licencias"],

  "key.up": ["Up", "Amunt", "Arriba"],
  "key.down": ["Down", "Avall", "Abajo"],
  "key.left": ["Left", "Esquerra", "Izquierda"],
  "key.right": ["Right", "Dreta", "Derecha"],
  "key.enter": ["Enter", "Retorn", "Intro"],
  "key.escape": ["Escape", "Escapada", "Escape"],
  "key.tab": ["Tab", "Tabulador", "Tabulador"],
  "key.help": ["Help", "Ajuda", "Ayuda"],
  "key.undo": ["Undo", "Desfés", "Deshacer"],
  "key.save": ["Save", "Desa", "Guardar"],
  "key.space": ["Space", "Espai", "Espacio"],
  "key.backspace": ["Erase", "Esborra", "Borrar"],
  "key.shift": ["Capitals", "Majúscules", "Mayúsculas"],
  "key.arrows": ["Arrows", "Fletxes", "Flechas"],
  "key.letters": ["Letters", "Lletres", "Letras"],
  "key.symbols": ["Signs and accents", "Signes i accents", "Signos y acentos"],
};

/**
 * The one that was chosen, or else the first of the browser's that we speak.
 * @param {string} [chosen]
 */
export function preferredLanguage(chosen = "") {
  const codes = navigator.languages.map((locale) => locale.split("-")[0].toLowerCase());
  return [chosen, ...codes].find((code) => LANGUAGES.includes(code)) ?? LANGUAGES[0];
}

/**
 * A text in the page's language, which is empty if there is none of that key.
 * @param {string} key
 * @param {(string | number)[]} values
 */
export function words(key, ...values) {
  const wording = WORDS[key]?.[LANGUAGES.indexOf(document.documentElement.lang)];
  return wording?.replace(/\{(\d)\}/g, (_, at) => String(values[at])) ?? "";
}

/**
 * Puts the whole page in this language.
 * @param {string} language
 */
export function speak(language) {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-words]")) {
    element.textContent = words(element.getAttribute("data-words") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = words(element.getAttribute("data-label") ?? "");
    element.setAttribute("title", label);
    element.setAttribute("aria-label", label);
  }
}
